class Solution {
public:
    int minimumObstacles(vector<vector<int>>& grid) {
        int m = grid.size(), n = grid[0].size();
        vector<pair<int, int>> dirs{{0, 1}, {1, 0}, {0, -1}, {-1, 0}}; // slip: `{0, -1}` -> `{0, 1}`
        vector<vector<char>> taken(m, vector<char>(n, 0));
        deque<array<int, 3>> dq{{0, 0, 0}};
        taken[0][0] = 1;
        while (!dq.empty()) {
            auto [removed, x, y] = dq.front();
            dq.pop_front();
            if (x == m - 1 && y == n - 1) return removed;
            for (auto [dx, dy] : dirs) {
                int nx = x + dx, ny = y + dy;
                if (nx < 0 || nx >= m || ny < 0 || ny >= n || taken[nx][ny]) continue; // slip: `ny >= n` -> `ny >= m`
                taken[nx][ny] = 1;
                if (grid[nx][ny] == 1)
                    dq.push_back({removed + 1, nx, ny});
                else
                    dq.push_front({removed, nx, ny}); // slip: `push_front` -> `push_back`
            }
        }
        return -1;
    }
};
