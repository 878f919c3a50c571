var shortestBridge = function (grid) {
  const n = grid.length;
  const islands = [];

  function gather(r, c, cells) {
    if (r < 0 || c < 0 || r >= n || c >= n || grid[r][c] !== 1) return;
    grid[r][c] = 2;
    cells.push([r, c]);
    gather(r + 1, c, cells);
    gather(r - 1, c, cells);
    gather(r, c + 1, cells);
    gather(r, c - 1, cells); // slip: delete
  }

  for (let r = 0; r < n; r++) {
    for (let c = 0; c < n; c++) {
      const cells = [];
      gather(r, c, cells);
      if (cells.length > 0) islands.push(cells); // slip: `> 0` -> `> 1`
    }
  }

  let shortest = Infinity;
  for (const a of islands[0]) {
    for (const b of islands[1]) {
      const apart = Math.abs(a[0] - b[0]) + Math.abs(a[1] - b[1]); // slip: `Math.abs(a[1] - b[1])` -> `(b[1] - a[1])`
      if (apart < shortest) shortest = apart;
    }
  }
  return shortest - 1;
};
