type Point = [number, number];

function shortestPathBinaryMatrix(grid: number[][]): number {
  const last = grid.length - 1;
  if (grid[0][0] !== 0) return -1; // slip: delete blocked-start
  const offsets = [-1, 0, 1];
  let layer: Point[] = [[0, 0]];
  grid[0][0] = 1;

  for (let cells = 1; layer.length > 0; cells++) {
    const next: Point[] = [];
    for (const [y, x] of layer) {
      if (y === last && x === last) return cells; // slip: `&&` -> `||` early-exit
      for (const dy of offsets) {
        for (const dx of offsets) {
          if (grid[y + dy]?.[x + dx] !== 0) continue;
          grid[y + dy][x + dx] = 1;
          next.push([y + dy, x + dx]);
        }
      }
    }
    layer = next;
  }
  return -1;
}
