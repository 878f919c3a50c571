class Solution {
    int n;
    queue<pair<int, int>> coast;
    const int dx[4] = {0, 0, 1, -1};
    const int dy[4] = {1, -1, 0, 0};

    bool inside(int x, int y) {
        return x >= 0 && y >= 0 && x < n && y < n;
    }

    void sink(vector<vector<int>>& g, int x, int y) { // slip: `>>& g` -> `>> g`
        if (!inside(x, y) || g[x][y] != 1) return;
        g[x][y] = -1;
        coast.emplace(x, y);
        for (int d = 0; d < 4; d++) sink(g, x + dx[d], y + dy[d]);
    }

public:
    int shortestBridge(vector<vector<int>>& grid) {
        n = grid.size();
        for (int id = 0; id < n * n && coast.empty(); id++) { // slip: ` && coast.empty()` -> ``
            sink(grid, id / n, id % n);
        }
        for (int span = 0; !coast.empty(); span++) {
            for (int left = coast.size(); left > 0; left--) { // slip: `left > 0` -> `left >= 0`
                auto [x, y] = coast.front();
                coast.pop();
                for (int d = 0; d < 4; d++) {
                    int a = x + dx[d], b = y + dy[d];
                    if (!inside(a, b) || grid[a][b] == -1) continue;
                    if (grid[a][b] == 1) return span;
                    grid[a][b] = -1;
                    coast.emplace(a, b);
                }
            }
        }
        return -1;
    }
};
