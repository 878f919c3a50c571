class Solution {
public:
    int minimumObstacles(vector<vector<int>>& grid) {
        int m = grid.size(), n = grid[0].size();
        vector<vector<int>> removed(m, vector<int>(n, -1));
        queue<pair<int, int>> q[2];
        q[0].emplace(0, 0);
        removed[0][0] = 0;
        static const int moves[4][2] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
        for (int level = 0; removed[m - 1][n - 1] < 0; level++) {
            auto& now = q[level % 2]; // slip: `auto&` -> `auto`
            while (!now.empty()) {
                auto [r, c] = now.front();
                now.pop();
                for (auto& mv : moves) {
                    int y = r + mv[0], x = c + mv[1];
                    if (y < 0 || y >= m || x < 0 || x >= n) continue;
                    if (removed[y][x] != -1) continue; // slip: `!= -1` -> `> 0`
                    removed[y][x] = level + grid[y][x]; // slip: `grid[y][x]` -> `1`
                    q[removed[y][x] % 2].emplace(y, x);
                }
            }
        }
        return removed[m - 1][n - 1];
    }
};
