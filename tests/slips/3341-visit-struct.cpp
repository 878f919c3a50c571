class Solution {
    struct Visit {
        int time, row, col;
    };

public:
    int minTimeToReach(vector<vector<int>>& moveTime) {
        int n = moveTime.size(), m = moveTime[0].size();
        auto later = [](const Visit& a, const Visit& b) {
            return a.time > b.time; // slip: `>` -> `<`
        };
        priority_queue<Visit, vector<Visit>, decltype(later)> pq(later);
        vector<vector<bool>> fixed(n, vector<bool>(m));
        pq.push({0, 0, 0}); // slip: `{0,` -> `{moveTime[0][0],`
        const int dirs[4][2] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};
        while (!pq.empty()) {
            Visit v = pq.top();
            pq.pop();
            if (v.row == n - 1 && v.col == m - 1) return v.time;
            if (fixed[v.row][v.col]) continue;
            fixed[v.row][v.col] = true;
            for (auto& d : dirs) {
                int r = v.row + d[0], c = v.col + d[1];
                if (r < 0 || c < 0 || r >= n || c >= m || fixed[r][c]) continue; // slip: `c >= m` -> `c >= n`
                pq.push({max(v.time, moveTime[r][c]) + 1, r, c});
            }
        }
        return -1;
    }
};
