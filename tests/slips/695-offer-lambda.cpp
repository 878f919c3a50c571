class Solution {
public:
    int maxAreaOfIsland(vector<vector<int>>& grid) {
        int h = grid.size(), w = grid[0].size(), best = 0;
        queue<pair<int, int>> q;
        auto offer = [&](int y, int x) {
            if (y < 0 || y >= h || x < 0 || x >= w || !grid[y][x]) return; // slip: `x >= w` -> `x >= h`
            grid[y][x] = 0;
            q.emplace(y, x);
        };
        int area;
        for (int i = 0; i < h; i++) {
            for (int j = 0; j < w; j++) {
                area = 0; // slip: `0` -> `1`
                offer(i, j);
                while (!q.empty()) {
                    auto [y, x] = q.front(); // slip: `front` -> `back`
                    q.pop();
                    area++;
                    offer(y + 1, x);
                    offer(y - 1, x);
                    offer(y, x + 1);
                    offer(y, x - 1);
                }
                best = max(best, area);
            }
        }
        return best;
    }
};
