int minCost(int** grid, int m, int* widths) {
    int n = widths[0], dp[100][100] = {0};
    for (int i = 0; i < m; i++)
        for (int j = !i; j < n; j++)
            dp[i][j] = fmin(j ? dp[i][j - 1] + (grid[i][j - 1] != 1) : 999, i ? dp[i - 1][j] + (grid[i - 1][j] != 3) : 999);
    gridcoach_table(dp);
    return dp[m - 1][n - 1];
}
