class Solution {
    int countWays(int i, int j, vector<vector<int>>& grid, vector<vector<int>>& dp) {
        if (i < 0 || j < 0) return 0; // slip: `||` -> `&&`
        if (grid[i][j] == 1) return 0;
        if (i == 0 && j == 0) return 1;
        if (dp[i][j] != -1) return dp[i][j];

        int up = countWays(i - 1, j, grid, dp);
        int left = countWays(i, j - 1, grid, dp); // slip: `i, j - 1` -> `i - 1, j - 1`
        return dp[i][j] = up + left;
    }

public:
    int uniquePathsWithObstacles(vector<vector<int>>& obstacleGrid) {
        int m = obstacleGrid.size();
        int n = obstacleGrid[0].size();
        vector<vector<int>> dp(m, vector<int>(n, -1)); // slip: `(n, -1)` -> `(n)`
        return countWays(m - 1, n - 1, obstacleGrid, dp);
    }
};
