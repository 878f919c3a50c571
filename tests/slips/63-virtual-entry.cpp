class Solution {
public:
    int uniquePathsWithObstacles(vector<vector<int>>& obstacleGrid) {
        int m = obstacleGrid.size(), n = obstacleGrid[0].size();
        vector<vector<unsigned>> dp(m + 1, vector<unsigned>(n + 1, 0));
        dp[0][1] = 1; // slip: `dp[0][1]` -> `dp[0][0]`
        for (int i = 1; i <= m; i++) {
            for (int j = 1; j <= n; j++) {
                if (obstacleGrid[i - 1][j - 1] == 1) {
                    continue; // slip: `continue` -> `break`
                }
                dp[i][j] = dp[i - 1][j] + dp[i][j - 1]; // slip: `dp[i][j - 1]` -> `dp[i - 1][j - 1]`
            }
        }
        return dp[m][n];
    }
};
