class Solution {
public:
    int minimumTime(vector<vector<int>>& grid) {
        if (grid[0][1] > 1 && grid[1][0] > 1) return -1; // slip: `grid[1][0] > 1` -> `grid[1][0] > 0`
        int m = grid.size(), n = grid[0].size();
        using Item = pair<int, int>;
        priority_queue<Item, vector<Item>, greater<Item>> pq; // slip: `greater` -> `less`
        vector<int> when(m * n, -1);
        when[0] = 0;
        pq.push({0, 0});
        const int dirs[4][2] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
        while (!pq.empty()) {
            auto [t, id] = pq.top();
            pq.pop();
            for (auto& d : dirs) {
                int r = id / n + d[0], c = id % n + d[1];
                if (r < 0 || c < 0 || r >= m || c >= n || when[r * n + c] >= 0) continue;
                int nt = max(t + 1, grid[r][c]);
                if ((nt + r + c) % 2 != 0) nt++; // slip: `nt++` -> `t++`
                when[r * n + c] = nt;
                pq.push({nt, r * n + c});
            }
        }
        return when.back();
    }
};
