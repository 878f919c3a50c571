function setZeroes(matrix: number[][]): void {
    const rows = matrix.length;
    const cols = matrix[0].length;
    const wipeTop = matrix[0].includes(0);

    for (let r = 1; r < rows; r++) {
        let found = false;
        for (let c = 0; c < cols; c++) { // slip: `c = 0` -> `c = 1`
            if (matrix[r][c] === 0) {
                matrix[0][c] = 0;
                found = true;
            }
        }
        if (found) matrix[r].fill(0);
    }
    for (let c = 0; c < cols; c++) {
        if (matrix[0][c] !== 0) continue; // slip: `continue` -> `break`
        for (let r = 1; r < rows; r++) matrix[r][c] = 0;
    }
    if (wipeTop) matrix[0].fill(0); // slip: `wipeTop` -> `matrix[0][0] === 0`
}
