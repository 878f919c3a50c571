function uniquePathsWithObstacles(obstacleGrid: number[][]): number {
  const width = obstacleGrid[0].length;
  const seed: number[] = new Array(width).fill(0); // slip: `fill(0)` -> `fill(1)`
  seed[0] = 1;
  const bottom = obstacleGrid.reduce((above: number[], row: number[]) => {
    let running = 0;
    return row.map((blocked, col) => {
      if (blocked === 1) {
        running = 0; // slip: delete
        return 0;
      }
      running += above[col];
      return running;
    });
  }, seed);
  return bottom[width - 1]; // slip: `width` -> `obstacleGrid.length`
}
