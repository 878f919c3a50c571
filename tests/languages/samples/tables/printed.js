var minCost = function (grid) {
    console.log(grid);
    const dp = grid.map(() => []);
    grid.forEach((row, i) => row.forEach((_, j) => {
        const left = j ? dp[i][j - 1] + (row[j - 1] !== 1) : Infinity;
        dp[i][j] = i + j ? Math.min(left, i ? dp[i - 1][j] + (grid[i - 1][j] !== 3) : Infinity) : 0;
    }));
    console.log("costs:", dp);
    return dp.at(-1).at(-1);
};
