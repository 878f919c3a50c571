class Solution {
    struct Visit {
        int time, r, c;
        bool operator<(const Visit& o) const { return time > o.time; } // slip: `time > o` -> `time < o`
    };
public:
    int minimumTime(vector<vector<int>>& grid) {
        if (grid[0][1] > 1 && grid[1][0] > 1) return -1; // slip: delete
        int R = grid.size(), C = grid[0].size();
        vector<vector<bool>> done(R, vector<bool>(C));
        priority_queue<Visit> pq;
        pq.push({0, 0, 0});
        int d[5] = {1, 0, -1, 0, 1};
        while (!pq.empty()) {
            Visit v = pq.top();
            pq.pop();
            if (v.r == R - 1 && v.c == C - 1) return v.time;
            if (done[v.r][v.c]) continue;
            done[v.r][v.c] = true;
            for (int k = 0; k < 4; k++) {
                int r = v.r + d[k], c = v.c + d[k + 1];
                if (r < 0 || c < 0 || r >= R || c >= C || done[r][c]) continue;
                int t = v.time + 1;
                if (t < grid[r][c]) t += (grid[r][c] - t + 1) / 2 * 2; // slip: ` + 1` -> ``
                pq.push({t, r, c});
            }
        }
        return -1;
    }
};
