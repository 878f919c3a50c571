function uniquePathsWithObstacles(obstacleGrid: number[][]): number {
  const m = obstacleGrid.length;
  const n = obstacleGrid[0].length;
  const ways: number[][] = [...Array(m)].map(() => Array(n).fill(0));

  ways[0][0] = obstacleGrid[0][0] === 1 ? 0 : 1; // slip: `obstacleGrid[0][0] === 1 ? 0 : 1` -> `1` blocked-start
  for (let i = 1; i < m; i++) {
    ways[i][0] = obstacleGrid[i][0] === 1 ? 0 : ways[i - 1][0];
  }
  for (let j = 1; j < n; j++) {
    ways[0][j] = obstacleGrid[0][j] === 1 ? 0 : ways[0][j - 1]; // slip: `ways[0][j - 1]` -> `1` past-obstacle
  }

  for (let i = 1; i < m; i++) {
    for (let j = 1; j < n; j++) {
      if (obstacleGrid[i][j] === 1) continue;
      ways[i][j] = ways[i - 1][j] + ways[i][j - 1]; // slip: `ways[i][j - 1]` -> `ways[i - 1][j - 1]`
    }
  }
  return ways[m - 1][n - 1];
}
