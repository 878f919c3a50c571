/**
 * @param {number[][]} grid
 * @return {number}
 */
function minCost(grid) {
  const m = grid.length, n = grid[0].length;
  const moves = [[0, 1], [0, -1], [1, 0], [-1, 0]];
  const best = Array.from({ length: m }, () => Array(n).fill(Infinity)); // slip: `Array.from({ length: m }, () => Array(n).fill(Infinity))` -> `Array(m).fill(Array(n).fill(Infinity))`
  const buckets = [[{ r: 0, c: 0 }]];
  best[0][0] = 0;
  for (let cost = 0; cost < buckets.length; cost++) {
    for (const { r, c } of buckets[cost]) {
      if (best[r][c] < cost) continue;
      moves.forEach(([dr, dc], index) => {
        const nr = r + dr, nc = c + dc;
        if (nr < 0 || nc < 0 || nr >= m || nc >= n) return;
        const next = cost + (grid[r][c] === index + 1 ? 0 : 1); // slip: `0 : 1` -> `1 : 0`
        if (next < best[nr][nc]) {
          best[nr][nc] = next;
          if (!buckets[next]) buckets[next] = [];
          buckets[next].push({ r: nr, c: nc });
        }
      });
    }
  }
  return best[m - 1][n - 1]; // slip: `[m - 1][n - 1]` -> `[n - 1][m - 1]`
}
