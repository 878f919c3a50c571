class Branch {
    next: (Branch | null)[] = new Array(26).fill(null);
    wordIndex = -1;
}

function findWords(board: string[][], words: string[]): string[] {
    const root = new Branch();
    words.forEach((word, index) => {
        let node = root;
        for (let i = 0; i < word.length; i++) {
            const k = word.charCodeAt(i) - 97;
            if (node.next[k] === null) node.next[k] = new Branch(); // slip: `if (node.next[k] === null) ` -> ``
            node = node.next[k]!;
        }
        node.wordIndex = index;
    });

    const rows = board.length;
    const cols = board[0].length;
    const result: string[] = [];

    function explore(r: number, c: number, from: Branch): void {
        const letter = board[r][c];
        if (letter === '#') return;
        const node = from.next[letter.charCodeAt(0) - 97];
        if (!node) return;
        if (node.wordIndex >= 0) { // slip: `>=` -> `>`
            result.push(words[node.wordIndex]);
            node.wordIndex = -1;
        }
        board[r][c] = '#'; // slip: delete
        if (r > 0) explore(r - 1, c, node);
        if (c > 0) explore(r, c - 1, node);
        if (r + 1 < rows) explore(r + 1, c, node);
        if (c + 1 < cols) explore(r, c + 1, node);
        board[r][c] = letter;
    }

    for (let r = 0; r < rows; r++) {
        for (let c = 0; c < cols; c++) {
            explore(r, c, root);
        }
    }
    return result;
}
