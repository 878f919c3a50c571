function wallsAndGates(rooms: number[][]): void {
  const height = rooms.length;
  const width = rooms[0].length;
  const moves = [[1, 0], [-1, 0], [0, 1], [0, -1]]; // slip: `[0, -1]` -> `[0, 1]`

  function spreadFrom(gr: number, gc: number): void {
    const line: [number, number][] = [[gr, gc]];
    for (let head = 0; head < line.length; head++) {
      const [r, c] = line[head];
      const further = rooms[r][c] + 1;
      for (const [dr, dc] of moves) {
        const y = r + dr;
        const x = c + dc;
        if (y < 0 || y >= height || x < 0 || x >= width) continue; // slip: `y >= height` -> `y > height`
        if (rooms[y][x] > further) { // slip: `> further` -> `=== 2147483647`
          rooms[y][x] = further;
          line.push([y, x]);
        }
      }
    }
  }

  for (let r = 0; r < height; r++) {
    for (let c = 0; c < width; c++) {
      if (rooms[r][c] === 0) spreadFrom(r, c);
    }
  }
}
