class Trie {
    constructor() {
        this.next = new Array(26).fill(null);
        this.index = -1;
    }

    add(word, index) {
        let node = this;
        for (const ch of word) {
            const k = ch.charCodeAt(0) - 97;
            if (!node.next[k]) node.next[k] = new Trie(); // slip: `if (!node.next[k]) ` -> ``
            node = node.next[k];
        }
        node.index = index;
    }
}

var findWords = function(board, words) {
    const root = new Trie();
    words.forEach((word, i) => root.add(word, i));
    const m = board.length, n = board[0].length;
    const onPath = Array.from({ length: m }, () => Array(n).fill(false)); // slip: `Array.from({ length: m }, () => Array(n).fill(false))` -> `Array(m).fill(Array(n).fill(false))`
    const hit = words.map(() => false);

    function visit(i, j, parent) {
        if (i < 0 || j < 0 || i >= m || j >= n || onPath[i][j]) return;
        const node = parent.next[board[i][j].charCodeAt(0) - 97];
        if (!node) return;
        if (node.index >= 0) hit[node.index] = true; // slip: `>= 0` -> `> 0`
        onPath[i][j] = true;
        visit(i + 1, j, node);
        visit(i - 1, j, node);
        visit(i, j + 1, node);
        visit(i, j - 1, node);
        onPath[i][j] = false;
    }

    for (let i = 0; i < m; i++) {
        for (let j = 0; j < n; j++) visit(i, j, root);
    }
    return words.filter((_, i) => hit[i]);
};
