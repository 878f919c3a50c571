type Point = [number, number];

function numIslands(grid: string[][]): number {
  const rows = grid.length;
  const cols = grid[0].length;
  const visited: boolean[][] = Array.from({ length: rows }, () => new Array(cols).fill(false)); // slip: `Array.from({ length: rows }, () => new Array(cols).fill(false))` -> `new Array(rows).fill(new Array(cols).fill(false))` shared-rows

  const isNewLand = (r: number, c: number): boolean =>
    r >= 0 && r < rows && c >= 0 && c < cols && grid[r][c] === "1" && !visited[r][c];

  let islands = 0;
  for (let r = 0; r < rows; r++) {
    for (let c = 0; c < cols; c++) {
      if (!isNewLand(r, c)) continue; // slip: `continue` -> `break`
      islands += 1;
      const stack: Point[] = [[r, c]];
      visited[r][c] = true;
      while (stack.length) {
        const [y, x] = stack.pop()!;
        const around: Point[] = [[y + 1, x], [y - 1, x], [y, x + 1], [y, x - 1]]; // slip: `[y, x - 1]` -> `[y, c - 1]`
        for (const [ny, nx] of around) {
          if (isNewLand(ny, nx)) {
            visited[ny][nx] = true;
            stack.push([ny, nx]);
          }
        }
      }
    }
  }
  return islands;
}
