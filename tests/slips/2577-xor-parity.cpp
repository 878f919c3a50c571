class Solution {
public:
    int minimumTime(vector<vector<int>>& grid) {
        if (grid[0][1] > 1 && grid[1][0] > 1) return -1; // slip: delete
        int m = grid.size(), n = grid[0].size();
        vector<int> when(m * n, INT_MAX);
        priority_queue<pair<int, int>, vector<pair<int, int>>, greater<>> heap;
        when[0] = 0;
        heap.emplace(0, 0);
        vector<pair<int, int>> dirs = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};

        while (!heap.empty()) {
            auto [t, id] = heap.top();
            heap.pop();
            if (t != when[id]) continue;
            for (auto [a, b] : dirs) {
                int i = id / n + a, j = id % n + b;
                if (i < 0 || j < 0 || i >= m || j >= n) continue;
                int nt = max(t + 1, grid[i][j]);
                if (((nt ^ t) & 1) == 0) nt++; // slip: `==` -> `!=`
                int to = i * n + j;
                if (nt < when[to]) {
                    when[to] = nt;
                    heap.emplace(nt, to); // slip: `nt, to` -> `to, nt`
                }
            }
        }
        return when.back();
    }
};
