function shortestPath(grid: number[][], k: number): number {
  const m = grid.length;
  const n = grid[0].length;
  const fewest: number[][] = grid.map((row) => row.map(() => k + 1)); // slip: `k + 1` -> `k`
  fewest[0][0] = 0;
  let wave: number[][] = [[0, 0, 0]];
  for (let steps = 0; wave.length > 0; steps++) {
    const following: number[][] = [];
    for (const [r, c, broken] of wave) {
      if (r === m - 1 && c === n - 1) return steps;
      for (const [y, x] of [[r + 1, c], [r, c + 1], [r - 1, c], [r, c - 1]]) {
        if (y < 0 || x < 0 || y >= m || x >= n) continue;
        const total = broken + grid[y][x]; // slip: `broken + ` -> ``
        if (total >= fewest[y][x]) continue;
        fewest[y][x] = total;
        following.push([y, x, total]); // slip: `y, x` -> `x, y`
      }
    }
    wave = following;
  }
  return -1;
}
