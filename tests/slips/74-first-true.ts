function firstTrue(count: number, test: (index: number) => boolean): number {
    let low = 0;
    let high = count;
    while (low < high) {
        const mid = Math.floor((low + high) / 2);
        if (test(mid)) {
            high = mid; // slip: `mid` -> `mid - 1`
        } else {
            low = mid + 1; // slip: `mid + 1` -> `mid`
        }
    }
    return low;
}

function searchMatrix(matrix: number[][], target: number): boolean {
    const width = matrix[0].length;
    const r = firstTrue(matrix.length, i => matrix[i][width - 1] >= target);
    if (r === matrix.length) return false; // slip: delete
    const c = firstTrue(width, j => matrix[r][j] >= target);
    return matrix[r][c] === target;
}
