function searchMatrix(matrix: number[][], target: number): boolean {
    const height = matrix.length;
    const width = matrix[0].length;
    const valueAt = (k: number): number => matrix[Math.floor(k / width)][k % width]; // slip: `k % width` -> `k % height`

    let first = 0;
    let count = height * width;
    while (count > 0) {
        const half = count >> 1;
        if (valueAt(first + half) < target) {
            first += half + 1;
            count -= half + 1; // slip: `half + 1` -> `half`
        } else {
            count = half;
        }
    }
    return first < height * width && valueAt(first) === target; // slip: `first < height * width && ` -> ``
}
