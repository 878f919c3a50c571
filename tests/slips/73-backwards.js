var setZeroes = function (matrix) {
  const rows = matrix.length, cols = matrix[0].length;
  let firstCol = false;

  for (let i = 0; i < rows; i++) {
    if (matrix[i][0] === 0) firstCol = true;
    for (let j = 1; j < cols; j++) { // slip: `j = 1` -> `j = 0` shared-corner
      if (matrix[i][j] === 0) {
        matrix[i][0] = 0;
        matrix[0][j] = 0; // slip: `[0][j]` -> `[0][i]` rows-and-columns
      }
    }
  }

  for (let i = rows - 1; i >= 0; i--) { // slip: `i >= 0` -> `i > 0` shared-corner
    for (let j = cols - 1; j >= 1; j--) {
      if (matrix[i][0] === 0 || matrix[0][j] === 0) {
        matrix[i][j] = 0;
      }
    }
    if (firstCol) matrix[i][0] = 0;
  }
};
