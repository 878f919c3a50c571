class Solution {
    struct Stop {
        int time, row, col;
    };
    struct Later {
        bool operator()(const Stop& a, const Stop& b) const {
            return a.time > b.time; // slip: `>` -> `<`
        }
    };

public:
    int minimumTime(vector<vector<int>>& grid) {
        bool stuck = grid[0][1] > 1 && grid[1][0] > 1; // slip: `grid[1][0] > 1` -> `grid[1][0] >= 1`
        if (stuck) return -1;
        int m = grid.size(), n = grid[0].size();
        vector<bool> reached(m * n);
        priority_queue<Stop, vector<Stop>, Later> pq;
        pq.push({0, 0, 0});
        reached[0] = true;
        int delta[] = {-1, 0, 1, 0, -1};
        while (!pq.empty()) {
            Stop s = pq.top();
            pq.pop();
            if (s.row == m - 1 && s.col == n - 1) return s.time;
            for (int d = 0; d < 4; d++) {
                int r = s.row + delta[d], c = s.col + delta[d + 1];
                if (r < 0 || r >= m || c < 0 || c >= n || reached[r * n + c]) continue;
                reached[r * n + c] = true;
                int t = s.time + 1;
                int early = grid[r][c] - t;
                if (early > 0) t += early + (early & 1); // slip: `if (early > 0) ` -> ``
                pq.push({t, r, c});
            }
        }
        return -1;
    }
};
