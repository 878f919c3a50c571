class Solution {
public:
    int shortestPathBinaryMatrix(vector<vector<int>>& grid) {
        int n = grid.size();
        if (grid[0][0] || grid[n - 1][n - 1]) return -1; // slip: `||` -> `&&`
        vector<pair<int, int>> moves = {
            {-1, -1}, {-1, 0}, {-1, 1}, // slip: `{-1, -1}` -> `{1, -1}`
            {0, -1}, {0, 1},
            {1, -1}, {1, 0}, {1, 1}
        };
        queue<pair<int, int>> q;
        q.emplace(0, 0);
        grid[0][0] = 1;
        for (int cells = 1; !q.empty(); cells++) {
            for (int left = q.size(); left > 0; left--) {
                auto [r, c] = q.front();
                q.pop();
                if (r == n - 1 && c == n - 1) return cells;
                for (auto [dr, dc] : moves) {
                    int nr = r + dr, nc = c + dc;
                    if (min(nr, nc) < 0 || max(nr, nc) >= n || grid[nr][nc]) continue;
                    grid[nr][nc] = 1; // slip: `[nr][nc]` -> `[r][c]`
                    q.emplace(nr, nc);
                }
            }
        }
        return -1;
    }
};
