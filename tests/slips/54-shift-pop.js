/**
 * @param {number[][]} matrix
 * @return {number[]}
 */
var spiralOrder = function (matrix) {
  const out = [];
  while (matrix.length) {
    out.push(...matrix.shift());
    for (const row of matrix) {
      if (row.length) out.push(row.pop()); // slip: `if (row.length) ` -> ``
    }
    if (matrix.length) {
      out.push(...matrix.pop().reverse()); // slip: `.reverse()` -> ``
    }
    for (let i = matrix.length - 1; i >= 0; i--) { // slip: `matrix.length - 1` -> `matrix.length`
      if (matrix[i].length) out.push(matrix[i].shift());
    }
  }
  return out;
};
