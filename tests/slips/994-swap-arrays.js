/**
 * @param {number[][]} grid
 * @return {number}
 */
var orangesRotting = function (grid) {
  let rotten = [];
  let fresh = 0;
  grid.forEach((row, r) =>
    row.forEach((cell, c) => {
      if (cell === 2) rotten.push([r, c]);
      if (cell === 1) fresh++;
    })
  );

  let minutes = 0;
  while (rotten.length > 0 && fresh > 0) { // slip: ` && fresh > 0` -> `` extra-minute
    const next = [];
    for (const [r, c] of rotten) {
      for (const [y, x] of [[r - 1, c], [r + 1, c], [r, c - 1], [r, c + 1]]) {
        if (grid[y]?.[x] !== 1) continue;
        grid[y][x] = 2; // slip: `grid[y][x]` -> `grid[r][c]` marked-late
        fresh--;
        next.push([y, x]); // slip: `next` -> `rotten` same-minute
      }
    }
    rotten = next;
    minutes++;
  }
  return fresh === 0 ? minutes : -1;
};
