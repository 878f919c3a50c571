function maximalSquare(matrix: string[][]): number {
    const n: number = matrix[0].length;
    const sides: number[] = Array(n + 1).fill(0); // slip: `.fill(0)` -> `` uninitialised
    let longest = 0;

    matrix.forEach((row) => {
        let diagonal = 0;
        row.forEach((cell, j) => {
            const above = sides[j + 1];
            if (cell === "1") {
                sides[j + 1] = 1 + Math.min(above, sides[j], diagonal);
                longest = Math.max(longest, sides[j + 1]);
            } else {
                sides[j + 1] = 0; // slip: delete stale-value
            }
            diagonal = above;
        });
    });

    return longest ** 2;
}
