/**
 * @param {number[][]} board
 * @return {void} Do not return anything, modify board in-place instead.
 */
function gameOfLife(board) {
    const before = board.map(row => row.slice()); // slip: `board.map(row => row.slice())` -> `board.slice()` reads-own-writes
    const height = board.length;
    const width = board[0].length;

    function liveAround(r, c) {
        let live = 0;
        for (let i = Math.max(0, r - 1); i <= Math.min(height - 1, r + 1); i++) {
            for (let j = Math.max(0, c - 1); j <= Math.min(width - 1, c + 1); j++) { // slip: `width - 1` -> `width`
                live += before[i][j];
            }
        }
        return live - before[r][c]; // slip: `before[r][c]` -> `1`
    }

    for (let r = 0; r < height; r++) {
        for (let c = 0; c < width; c++) {
            const live = liveAround(r, c);
            if (live === 3) {
                board[r][c] = 1;
            } else if (live !== 2) {
                board[r][c] = 0;
            }
        }
    }
}
