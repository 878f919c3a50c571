/**
 * @param {number[][]} board
 * @return {void}
 */
var gameOfLife = function (board) {
    const births = [];
    const deaths = [];
    const at = (r, c) => (board[r] && board[r][c]) || 0; // slip: ` || 0` -> ``

    for (let r = 0; r < board.length; r++) {
        for (let c = 0; c < board[0].length; c++) {
            let live = at(r, c - 1) + at(r, c + 1);
            for (const d of [-1, 0, 1]) { // slip: ` of ` -> ` in `
                live += at(r - 1, c + d) + at(r + 1, c + d);
            }
            if (board[r][c] === 1) {
                if (live < 2 || live > 3) deaths.push([r, c]);
            } else if (live === 3) { // slip: `===` -> `>=`
                births.push([r, c]);
            }
        }
    }

    births.forEach(([r, c]) => (board[r][c] = 1));
    deaths.forEach(([r, c]) => (board[r][c] = 0));
};
