function isValidSudoku(board: string[][]): boolean {
    const placed = new Map<string, number[][]>();
    const band = (x: number): number => Math.floor(x / 3); // slip: `Math.floor(x / 3)` -> `x / 3`

    for (let row = 0; row < 9; row++) {
        for (let col = 0; col < 9; col++) {
            const digit = board[row][col];
            if (digit === ".") continue; // slip: `continue` -> `break`
            const others = placed.get(digit) ?? [];
            for (const [r, c] of others) {
                if (r === row || c === col) return false;
                if (band(r) === band(row) && band(c) === band(col)) return false;
            }
            others.push([row, col]);
            placed.set(digit, others); // slip: delete
        }
    }
    return true;
}
