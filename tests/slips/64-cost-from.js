var minPathSum = function (grid) {
  const lastRow = grid.length - 1;
  const lastCol = grid[0].length - 1;
  const known = new Map();

  const costFrom = (i, j) => {
    if (i > lastRow || j > lastCol) return Infinity; // slip: `Infinity` -> `0`
    if (i === lastRow && j === lastCol) return grid[i][j]; // slip: `grid[i][j]` -> `0`
    const key = i + ':' + j; // slip: `':'` -> `''`
    if (!known.has(key)) {
      known.set(key, grid[i][j] + Math.min(costFrom(i + 1, j), costFrom(i, j + 1)));
    }
    return known.get(key);
  };

  return costFrom(0, 0);
};
