/**
 * @param {number[][]} heights
 * @return {number}
 */
var minimumEffortPath = function (heights) {
  const rows = heights.length;
  const cols = heights[0].length;
  const parent = Array.from({ length: rows * cols }, (_, i) => i);

  const find = (x) => {
    while (parent[x] !== x) {
      parent[x] = parent[parent[x]];
      x = parent[x];
    }
    return x;
  };

  const edges = [];
  for (let r = 0; r < rows; r++) {
    for (let c = 0; c < cols; c++) {
      const id = r * cols + c; // slip: `cols` -> `rows` rows-and-columns
      if (r + 1 < rows) {
        edges.push([Math.abs(heights[r][c] - heights[r + 1][c]), id, id + cols]);
      }
      if (c + 1 < cols) {
        edges.push([Math.abs(heights[r][c] - heights[r][c + 1]), id, id + 1]);
      }
    }
  }
  edges.sort((a, b) => a[0] - b[0]); // slip: `(a, b) => a[0] - b[0]` -> ``

  for (const [effort, u, v] of edges) {
    parent[find(u)] = find(v); // slip: `find(u)` -> `u`
    if (find(0) === find(rows * cols - 1)) {
      return effort;
    }
  }
  return 0;
};
