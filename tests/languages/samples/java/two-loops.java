class Solution {
    public int minCost(int[][] grid) {
        int m = grid.length, n = grid[0].length;
        int[][] dp = new int[m][n];
        for (int i = 0; i < m; i++)
            for (int j = i == 0 ? 1 : 0; j < n; j++)
                dp[i][j] = Math.min(j == 0 ? 999 : dp[i][j - 1] + (grid[i][j - 1] == 1 ? 0 : 1),
                                    i == 0 ? 999 : dp[i - 1][j] + (grid[i - 1][j] == 3 ? 0 : 1));
        Gridcoach.table(dp);
        return dp[m - 1][n - 1];
    }
}
