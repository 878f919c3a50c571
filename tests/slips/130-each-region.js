function solve(board) {
    const m = board.length, n = board[0].length;
    const seen = board.map(row => row.map(() => false));

    function touchesEdge(region) {
        let edge = false;
        for (const [r, c] of region) {
            if (r === 0 || c === 0 || r === m - 1 || c === n - 1) edge = true; // slip: `edge = true` -> `return true` unfinished-region early-exit
            for (const [a, b] of [[r + 1, c], [r - 1, c], [r, c + 1], [r, c - 1]]) {
                if (board[a]?.[b] === 'O' && !seen[a][b]) {
                    seen[a][b] = true;
                    region.push([a, b]);
                }
            }
        }
        return edge;
    }

    for (let i = 0; i < m; i++) {
        for (let j = 0; j < n; j++) {
            if (board[i][j] !== 'O' || seen[i][j]) continue; // slip: ` || seen[i][j]` -> `` edge-cells-only ignores-connection
            seen[i][j] = true;
            const region = [[i, j]];
            if (!touchesEdge(region)) {
                region.forEach(([r, c]) => { board[r][c] = 'X'; });
            }
        }
    }
}
