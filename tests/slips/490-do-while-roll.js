var hasPath = function (maze, start, destination) {
    const tried = maze.map((row) => row.map(() => false));
    const directions = [[-1, 0], [1, 0], [0, -1], [0, 1]];

    const canStopFrom = (row, col) => {
        if (row === destination[0] && col === destination[1]) return true; // slip: `&&` -> `||`
        if (tried[row][col]) return false;
        tried[row][col] = true; // slip: delete

        for (const [dy, dx] of directions) {
            let y = row;
            let x = col;
            do {
                y += dy;
                x += dx;
            } while (maze[y] !== undefined && maze[y][x] === 0); // slip: `=== 0` -> `!== 1`
            if (canStopFrom(y - dy, x - dx)) return true;
        }
        return false;
    };

    return canStopFrom(start[0], start[1]);
};
