class Solution {
public:
    int minimumObstacles(vector<vector<int>>& grid) {
        int H = grid.size(), W = grid[0].size();
        vector<pair<int, int>> now{{0, 0}}, later;
        grid[0][0] = -1;

        auto visit = [&](int y, int x) {
            if (y < 0 || y >= H || x < 0 || x >= W || grid[y][x] < 0) return; // slip: `x >= W` -> `x > W`
            if (grid[y][x] == 0) {
                now.emplace_back(y, x);
            } else {
                later.emplace_back(y, x);
            }
            grid[y][x] = -1;
        };

        int removed = 0;
        while (true) {
            if (now.empty()) {
                swap(now, later);
                removed++; // slip: delete
            }
            auto [y, x] = now.back(); // slip: `back` -> `front`
            now.pop_back();
            if (y == H - 1 && x == W - 1) return removed;
            visit(y + 1, x);
            visit(y - 1, x);
            visit(y, x + 1);
            visit(y, x - 1);
        }
    }
};
