/**
 * @param {character[][]} board
 * @param {string[]} words
 * @return {string[]}
 */
var findWords = function (board, words) {
    const trie = {};
    for (const word of words) {
        let node = trie;
        for (const letter of word) { // slip: ` of ` -> ` in `
            node[letter] = node[letter] || {}; // slip: `node[letter] || {}` -> `{}`
            node = node[letter];
        }
        node.word = word;
    }

    const hits = [];
    const search = (r, c, node) => {
        if (r < 0 || c < 0 || r >= board.length || c >= board[0].length) return;
        const letter = board[r][c];
        const child = node[letter];
        if (!child) return;
        if (child.word) {
            hits.push(child.word);
            child.word = null; // slip: `child` -> `node`
        }
        board[r][c] = '#';
        search(r + 1, c, child);
        search(r - 1, c, child);
        search(r, c + 1, child);
        search(r, c - 1, child);
        board[r][c] = letter;
    };

    for (let r = 0; r < board.length; r++) {
        for (let c = 0; c < board[0].length; c++) {
            search(r, c, trie);
        }
    }
    return hits;
};
