function setZeroes(matrix: number[][]): void {
  const wipeRow: boolean[] = matrix.map((row) => row.indexOf(0) >= 0); // slip: `>=` -> `>`
  const wipeCol: boolean[] = matrix[0].map((_, c) => matrix.some((row) => row[c] === 0)); // slip: `some` -> `every`
  matrix.forEach((row, r) => {
    for (let c = 0; c < row.length; c++) { // slip: `row.length` -> `matrix.length`
      if (wipeRow[r] || wipeCol[c]) {
        row[c] = 0;
      }
    }
  });
}
