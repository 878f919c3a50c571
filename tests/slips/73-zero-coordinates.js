/**
 * @param {number[][]} matrix
 * @return {void} Do not return anything, modify matrix in-place instead.
 */
var setZeroes = function (matrix) {
    const zeroRows = new Set();
    const zeroCols = new Set();
    matrix.forEach((row, i) => {
        row.forEach((value, j) => {
            if (value === 0) {
                zeroRows.add(i);
                zeroCols.add(j); // slip: `zeroCols` -> `zeroRows`
            }
        });
    });

    for (const i of zeroRows) { // slip: ` of ` -> ` in `
        matrix[i].fill(0);
    }
    for (const j of zeroCols) {
        for (let i = 0; i < matrix.length; i++) { // slip: `i = 0` -> `i = 1`
            matrix[i][j] = 0;
        }
    }
};
