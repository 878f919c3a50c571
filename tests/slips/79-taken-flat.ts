function exist(board: string[][], word: string): boolean {
    const h = board.length;
    const w = board[0].length;
    const taken = new Uint8Array(h * w);

    function walk(y: number, x: number, pos: number): boolean {
        if (pos === word.length) return true; // slip: `word.length` -> `word.length - 1`
        if (y < 0 || y >= h || x < 0 || x >= w) return false;
        const id = y * w + x; // slip: `* w` -> `* h`
        if (taken[id] || board[y][x] !== word[pos]) return false;
        taken[id] = 1;
        const found =
            walk(y + 1, x, pos + 1) ||
            walk(y - 1, x, pos + 1) ||
            walk(y, x + 1, pos + 1) ||
            walk(y, x - 1, pos + 1); // slip: `x - 1` -> `x + 1`
        taken[id] = 0;
        return found;
    }

    for (let y = 0; y < h; y++) {
        for (let x = 0; x < w; x++) {
            if (walk(y, x, 0)) return true;
        }
    }
    return false;
}
