function searchMatrix(matrix: number[][], target: number): boolean {
    // rows top..bottom and columns left..right, all inclusive
    const search = (top: number, bottom: number, left: number, right: number): boolean => {
        if (top > bottom || left > right) return false;
        const mid = Math.floor((top + bottom) / 2); // slip: `Math.floor((top + bottom) / 2)` -> `(top + bottom) / 2`
        let lo = left;
        let hi = right + 1; // slip: `right + 1` -> `right`
        while (lo < hi) {
            const col = (lo + hi) >> 1;
            if (matrix[mid][col] === target) return true;
            if (matrix[mid][col] < target) lo = col + 1;
            else hi = col;
        }
        return search(top, mid - 1, lo, right) || search(mid + 1, bottom, left, lo - 1); // slip: `lo, right` -> `lo + 1, right`
    };
    return search(0, matrix.length - 1, 0, matrix[0].length - 1);
}
