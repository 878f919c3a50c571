class Solution {
public:
    int minCost(vector<vector<int>>& grid) {
        int m = grid.size(), n = grid[0].size();
        vector<vector<int>> dp(m, vector<int>(n));
        for (int i = 0; i < m; i++)
            for (int j = !i; j < n; j++)
                dp[i][j] = min(j ? dp[i][j - 1] + (grid[i][j - 1] != 1) : 999, i ? dp[i - 1][j] + (grid[i - 1][j] != 3) : 999);
        gridcoach_table(dp);
        return dp[m - 1][n - 1];
    }
};
