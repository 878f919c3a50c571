interface Branch {
    kids: Record<string, Branch>;
    word?: string;
}

function findWords(board: string[][], words: string[]): string[] {
    const root: Branch = { kids: {} };
    for (const word of words) {
        let cur = root;
        for (const letter of word) {
            cur.kids[letter] ??= { kids: {} }; // slip: `??=` -> `=`
            cur = cur.kids[letter];
        }
        cur.word = word;
    }

    const rows = board.length;
    const cols = board[0].length;
    const found = new Set<string>();

    const walk = (r: number, c: number, from: Branch): void => {
        const letter = board[r][c];
        const here = from.kids[letter];
        if (!here) return;
        if (here.word) found.add(here.word);
        board[r][c] = "#"; // slip: delete
        if (r > 0) walk(r - 1, c, here);
        if (c > 0) walk(r, c - 1, here);
        if (r + 1 < rows) walk(r + 1, c, here);
        if (c + 1 < cols) walk(r, c + 1, here); // slip: `cols` -> `cols - 1`
        board[r][c] = letter;
    };

    for (let r = 0; r < rows; r++) {
        for (let c = 0; c < cols; c++) {
            walk(r, c, root);
        }
    }
    return Array.from(found);
}
