function hasPath(maze: number[][], start: number[], destination: number[]): boolean {
    const kicks = [[0, 1], [0, -1], [1, 0], [-1, 0]];
    const stopped = new Set<string>();

    const open = (r: number, c: number): boolean =>
        r >= 0 && c >= 0 && r < maze.length && c < maze[0].length && maze[r][c] === 0; // slip: `c >= 0` -> `c > 0`

    const from = (row: number, col: number): boolean => {
        if (row === destination[0] && col === destination[1]) return true;
        const key = `${row},${col}`;
        if (stopped.has(key)) return false;
        stopped.add(key);
        for (const [dr, dc] of kicks) {
            let r = row;
            let c = col;
            while (open(r + dr, c + dc)) { // slip: `while` -> `if`
                r += dr;
                c += dc;
            }
            if (from(r, c)) return true; // slip: `if (from(r, c)) return true` -> `return from(r, c)`
        }
        return false;
    };

    return from(start[0], start[1]);
}
