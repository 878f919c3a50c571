function minCost(grid: number[][]): number {
    const m = grid.length, n = grid[0].length, dp = new Int32Array(m * n);
    for (let at = 1; at < m * n; at++) {
        const i = Math.floor(at / n), j = at % n;
        dp[at] = Math.min(j ? dp[at - 1] + Number(grid[i][j - 1] !== 1) : 999, i ? dp[at - n] + Number(grid[i - 1][j] !== 3) : 999);
    }
    gridcoachTable(dp);
    return dp[m * n - 1];
}
