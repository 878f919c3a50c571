/**
 * @param {character[][]} board
 * @return {boolean}
 */
var isValidSudoku = function (board) {
    for (let i = 0; i < 9; i++) {
        const row = new Set();
        const col = new Set();
        const box = new Set();
        for (let j = 0; j < 9; j++) {
            const a = board[i][j];
            const b = board[j][i];
            const c = board[3 * Math.floor(i / 3) + Math.floor(j / 3)][3 * (i % 3) + (j % 3)]; // slip: `3 * (i % 3)` -> `(i % 3)`
            if (a !== '.') {
                if (row.has(a)) return false;
                row.add(a);
            }
            if (b !== '.') {
                if (col.has(b)) return false; // slip: `col` -> `row`
                col.add(b);
            }
            if (c !== '.') {
                if (box.has(c)) return false;
                box.add(c); // slip: delete
            }
        }
    }
    return true;
};
