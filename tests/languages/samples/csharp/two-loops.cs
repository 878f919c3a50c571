public class Solution {
    public int MinCost(int[][] grid) {
        int m = grid.Length, n = grid[0].Length;
        var dp = new int[m, n];
        for (int i = 0; i < m; i++)
            for (int j = i == 0 ? 1 : 0; j < n; j++)
                dp[i, j] = Math.Min(j == 0 ? 999 : dp[i, j - 1] + (grid[i][j - 1] == 1 ? 0 : 1),
                                    i == 0 ? 999 : dp[i - 1, j] + (grid[i - 1][j] == 3 ? 0 : 1));
        Gridcoach.Table(dp);
        return dp[m - 1, n - 1];
    }
}
