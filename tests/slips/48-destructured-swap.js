/**
 * @param {number[][]} matrix
 * @return {void} Do not return anything, modify matrix in-place instead.
 */
var rotate = function(matrix) {
    matrix.reverse(); // slip: `matrix.reverse()` -> `matrix.forEach(row => row.reverse())`
    matrix.forEach((row, i) => {
        let j = 0;
        while (j < i) { // slip: `j < i` -> `j < row.length`
            [row[j], matrix[j][i]] = [matrix[j][i], row[j]];
            j++; // slip: delete
        }
    });
};
