/**
 Do not return anything, modify matrix in-place instead.
 */
function rotate(matrix: number[][]): void {
    const n: number = matrix.length;
    const last = n - 1;
    const halfRows = Math.floor(n / 2); // slip: `Math.floor(n / 2)` -> `n / 2` ring-bounds
    const halfCols = Math.ceil(n / 2);

    for (let i = 0; i < halfRows; i++) {
        for (let j = 0; j < halfCols; j++) { // slip: `j = 0` -> `j = i` ring-bounds
            const saved = matrix[i][j];
            matrix[i][j] = matrix[last - j][i];
            matrix[last - j][i] = matrix[last - i][last - j];
            matrix[last - i][last - j] = matrix[j][last - i];
            matrix[j][last - i] = saved; // slip: `saved` -> `matrix[i][j]` reads-own-writes
        }
    }
}
