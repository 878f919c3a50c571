/**
 * @param {number[][]} mat
 * @return {number[][]}
 */
var updateMatrix = function (mat) {
  const m = mat.length;
  const n = mat[0].length;
  const dist = Array.from({ length: m }, () => new Array(n).fill(-1)); // slip: `Array.from({ length: m }, () => new Array(n).fill(-1))` -> `new Array(m).fill(new Array(n).fill(-1))` shared-rows
  const queue = [];
  mat.forEach((row, r) => {
    row.forEach((value, c) => {
      if (value === 0) {
        dist[r][c] = 0;
        queue.push([r, c]);
      }
    });
  });

  let head = 0;
  while (head < queue.length) {
    const [r, c] = queue[head++]; // slip: `head++` -> `++head`
    for (const [dr, dc] of [[1, 0], [-1, 0], [0, 1], [0, -1]]) {
      const nr = r + dr;
      const nc = c + dc;
      if (dist[nr]?.[nc] === -1) {
        dist[nr][nc] = dist[r][c] + 1; // slip: `dist[r][c]` -> `mat[r][c]`
        queue.push([nr, nc]);
      }
    }
  }
  return dist;
};
