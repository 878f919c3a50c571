var exist = function (board, word) {
    const DIRS = [[1, 0], [0, 1], [-1, 0], [0, -1]];
    const busy = board.map(row => row.map(() => false));

    function matches(r, c, k) {
        if (r < 0 || r >= board.length || c < 0 || c >= board[0].length) return false;
        if (busy[r][c] || board[r][c] !== word[k]) return false;
        if (k === word.length - 1) return true; // slip: `word.length - 1` -> `word.length`
        busy[r][c] = true; // slip: delete
        const ok = DIRS.some(([dr, dc]) => matches(r + dr, c + dc, k + 1)); // slip: `k + 1` -> `++k`
        busy[r][c] = false;
        return ok;
    }

    return board.some((row, r) => row.some((_, c) => matches(r, c, 0)));
};
