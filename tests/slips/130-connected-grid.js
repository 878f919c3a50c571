var solve = function (board) {
    const m = board.length;
    const n = board[0].length;
    const connected = Array.from({ length: m }, () => Array(n).fill(false)); // slip: `Array.from({ length: m }, () => Array(n).fill(false))` -> `Array(m).fill(Array(n).fill(false))`

    function protect(startRow, startCol) {
        const stack = [[startRow, startCol]];
        while (stack.length > 0) {
            const [r, c] = stack.pop();
            if (board[r]?.[c] !== 'O' || connected[r][c]) continue; // slip: `continue` -> `return`
            connected[r][c] = true;
            stack.push([r - 1, c], [r + 1, c], [r, c - 1], [r, c + 1]);
        }
    }

    for (let r = 0; r < m; r++) {
        protect(r, 0);
        protect(r, n - 1); // slip: `n - 1` -> `n`
    }
    for (let c = 0; c < n; c++) {
        protect(0, c);
        protect(m - 1, c);
    }
    for (let r = 0; r < m; r++) {
        for (let c = 0; c < n; c++) {
            if (!connected[r][c]) board[r][c] = 'X';
        }
    }
};
