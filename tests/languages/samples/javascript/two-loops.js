function minCost(grid) {
    const dp = grid.map((row) => row.map(() => Infinity));
    dp[0][0] = 0;
    grid.forEach((row, i) => row.forEach((arrow, j) => {
        if (j + 1 < row.length) dp[i][j + 1] = Math.min(dp[i][j + 1], dp[i][j] + (arrow !== 1));
        if (i + 1 < grid.length) dp[i + 1][j] = Math.min(dp[i + 1][j], dp[i][j] + (arrow !== 3));
    }));
    gridcoachTable(dp);
    return dp.at(-1).at(-1);
}
