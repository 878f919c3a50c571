class Solution {
public:
    int minCost(vector<vector<int>>& grid) {
        enum { RIGHT = 1, LEFT, DOWN, UP }; // slip: `RIGHT = 1` -> `RIGHT`
        const int m = grid.size(), n = grid[0].size();
        vector<vector<int>> dp(m, vector<int>(n, m + n));
        dp[0][0] = 0;
        bool changed = true;
        auto pull = [&](int r, int c, int fromR, int fromC, int sign) {
            int offer = dp[fromR][fromC] + (grid[fromR][fromC] != sign);
            if (offer < dp[r][c]) {
                dp[r][c] = offer;
                changed = true; // slip: delete
            }
        };
        while (changed) {
            changed = false;
            for (int r = 0; r < m; r++)
                for (int c = 0; c < n; c++) {
                    if (r > 0) pull(r, c, r - 1, c, DOWN);
                    if (c > 0) pull(r, c, r, c - 1, RIGHT);
                }
            for (int r = m - 1; r >= 0; r--)
                for (int c = n - 1; c >= 0; c--) {
                    if (r + 1 < m) pull(r, c, r + 1, c, UP); // slip: `UP` -> `DOWN`
                    if (c + 1 < n) pull(r, c, r, c + 1, LEFT);
                }
        }
        return dp[m - 1][n - 1];
    }
};
