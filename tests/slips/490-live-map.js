var hasPath = function(maze, start, destination) {
    const width = maze[0].length;
    const keyOf = ([r, c]) => r * width + c; // slip: `r * width + c` -> `r + c`
    const stops = new Map([[keyOf(start), start]]);

    // a Map's iterator also sees the entries added on the way
    for (const [row, col] of stops.values()) {
        if (row === destination[0] && col === destination[1]) return true; // slip: `&&` -> `||`
        for (const [dr, dc] of [[-1, 0], [1, 0], [0, -1], [0, 1]]) {
            let r = row, c = col;
            while (maze[r + dr] && maze[r + dr][c + dc] === 0) { // slip: `=== 0` -> `!== 1`
                r += dr;
                c += dc;
            }
            const key = keyOf([r, c]);
            if (!stops.has(key)) stops.set(key, [r, c]);
        }
    }
    return false;
};
