const maxAreaOfIsland = (grid) => {
    const seen = new Set();
    let largest = 0;
    for (let r = 0; r < grid.length; r += 1) {
        for (let c = 0; c < grid[0].length; c += 1) {
            const size = explore(grid, r, c, seen);
            if (size > largest) largest = size;
        }
    }
    return largest;
};

const explore = (grid, r, c, seen) => {
    const rowOk = 0 <= r && r < grid.length;
    const colOk = 0 <= c && c < grid[0].length; // slip: `grid[0].length` -> `grid.length` rows-and-columns
    if (!rowOk || !colOk) return 0;
    if (grid[r][c] === 0) return 0;

    const key = r + ',' + c; // slip: `r + ',' + c` -> `r + c`
    if (seen.has(key)) return 0;
    seen.add(key);

    let size = 1;
    size += explore(grid, r - 1, c, seen); // slip: delete missing-direction
    size += explore(grid, r + 1, c, seen);
    size += explore(grid, r, c - 1, seen);
    size += explore(grid, r, c + 1, seen);
    return size;
};
