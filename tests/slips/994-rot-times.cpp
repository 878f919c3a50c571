class Solution {
public:
    int orangesRotting(vector<vector<int>>& grid) {
        int n = grid.size(), m = grid[0].size();
        vector<vector<int>> when(n, vector<int>(m, -1));
        queue<pair<int, int>> q;
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < m; j++) {
                if (grid[i][j] == 2) {
                    when[i][j] = 0; // slip: delete
                    q.push({i, j});
                }
            }
        }

        int delRow[] = {-1, 0, 1, 0};
        int delCol[] = {0, 1, 0, -1};
        while (!q.empty()) {
            auto [r, c] = q.front();
            q.pop();
            for (int k = 0; k < 4; k++) {
                int nr = r + delRow[k];
                int nc = c + delCol[k]; // slip: `delCol` -> `delRow` missing-direction extra-direction
                if (nr >= 0 && nr < n && nc >= 0 && nc < m && grid[nr][nc] == 1 && when[nr][nc] == -1) {
                    when[nr][nc] = when[r][c] + 1;
                    q.push({nr, nc});
                }
            }
        }

        int ans = 0;
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < m; j++) {
                if (grid[i][j] != 1) continue;
                if (when[i][j] == -1) return -1;
                ans = max(ans, when[i][j]); // slip: `max(ans, when[i][j])` -> `when[i][j]`
            }
        }
        return ans;
    }
};
