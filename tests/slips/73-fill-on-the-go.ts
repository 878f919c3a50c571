function setZeroes(matrix: number[][]): void {
    const deadColumns: number[] = [];
    const isDead: boolean[] = new Array(matrix[0].length).fill(false);
    for (const row of matrix) {
        let sawZero = false;
        for (let c = 0; c < row.length; c++) {
            if (row[c] !== 0) continue; // slip: `!== 0` -> `> 0`
            sawZero = true;
            if (!isDead[c]) {
                isDead[c] = true;
                deadColumns.push(c);
            }
        }
        if (sawZero) row.fill(0); // slip: delete
    }
    for (const c of deadColumns) {
        for (let r = 0; r < matrix.length; r++) { // slip: `matrix.length` -> `matrix[0].length`
            matrix[r][c] = 0;
        }
    }
}
