class Solution {
public:
    int maxAreaOfIsland(vector<vector<int>>& grid) {
        int rows = grid.size(), cols = grid[0].size();
        vector<pair<int, int>> dirs = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
        vector<pair<int, int>> island;
        int best = 0;
        for (int i = 0; i < rows; ++i) {
            for (int j = 0; j < cols; ++j) {
                if (grid[i][j] != 1) continue;
                island.clear(); // slip: delete
                island.push_back({i, j});
                grid[i][j] = 2; // slip: delete
                for (size_t k = 0; k < island.size(); ++k) {
                    for (auto [dx, dy] : dirs) {
                        int x = island[k].first + dx;
                        int y = island[k].second + dy; // slip: `second` -> `first`
                        if (x >= 0 && x < rows && y >= 0 && y < cols && grid[x][y] == 1) {
                            grid[x][y] = 2;
                            island.push_back({x, y});
                        }
                    }
                }
                best = max(best, (int)island.size());
            }
        }
        return best;
    }
};
