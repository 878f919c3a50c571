/**
 * @param {character[][]} board
 * @param {string} word
 * @return {boolean}
 */
var exist = function (board, word) {
    const steps = [[-1, 0], [0, 1], [1, 0], [0, -1]];

    const search = (row, col, index) => {
        if (board[row][col] !== word[index]) return false;
        if (index === word.length - 1) return true; // slip: `word.length - 1` -> `word.length` late-finish

        board[row][col] = '#';
        let found = false;
        for (const [a, b] of steps) {
            const r = row + a;
            const c = col + b;
            if (r < 0 || r >= board.length || c < 0 || c >= board[0].length) continue;
            found = search(r, c, index + 1);
            if (found) break; // slip: delete
        }
        board[row][col] = word[index]; // slip: delete never-unmarked
        return found;
    };

    for (let row = 0; row < board.length; row++) {
        for (let col = 0; col < board[0].length; col++) {
            if (search(row, col, 0)) return true;
        }
    }
    return false;
};
