/**
 * @param {character[][]} board
 * @return {void} Do not return anything, modify board in-place instead.
 */
var solve = function (board) {
    const m = board.length;
    const n = board[0].length;
    const free = Array.from({ length: m }, () => Array(n).fill(false));
    const todo = [];
    board.forEach((row, r) => {
        row.forEach((ch, c) => {
            const onEdge = r === 0 || c === 0 || r === m - 1 || c === n - 1; // slip: `c === n - 1` -> `c === m - 1`
            if (onEdge && ch === 'O') {
                free[r][c] = true; // slip: delete
                todo.push([r, c]);
            }
        });
    });
    while (todo.length) {
        const [r, c] = todo.pop();
        for (const [y, x] of [[r + 1, c], [r - 1, c], [r, c + 1], [r, c - 1]]) {
            if (board[y]?.[x] === 'O' && !free[y][x]) { // slip: `'O'` -> `'0'`
                free[y][x] = true;
                todo.push([y, x]);
            }
        }
    }
    for (let r = 0; r < m; r++) {
        for (let c = 0; c < n; c++) {
            if (!free[r][c]) board[r][c] = 'X';
        }
    }
};
