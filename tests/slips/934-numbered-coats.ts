type Cell = [number, number];

function shortestBridge(grid: number[][]): number {
    const n = grid.length;
    const sides = ([r, c]: Cell): Cell[] => {
        const all: Cell[] = [[r - 1, c], [r + 1, c], [r, c - 1], [r, c + 1]];
        return all.filter(([y, x]) => y >= 0 && x >= 0 && y < n && x < n);
    };

    const startRow = grid.findIndex(row => row.includes(1));
    const startCol = grid[startRow].indexOf(1); // slip: `startRow` -> `0`
    let coat: Cell[] = [[startRow, startCol]];
    grid[startRow][startCol] = 2;
    for (let i = 0; i < coat.length; i++) {
        for (const [y, x] of sides(coat[i])) {
            if (grid[y][x] !== 1) continue;
            grid[y][x] = 2;
            coat.push([y, x]);
        }
    }

    for (let flips = 0; coat.length > 0; flips++) { // slip: `flips = 0` -> `flips = 1`
        const outer: Cell[] = [];
        for (const cell of coat) {
            for (const [y, x] of sides(cell)) {
                if (grid[y][x] === 1) return flips;
                if (grid[y][x] === 0) {
                    grid[y][x] = flips + 3;
                    outer.push([y, x]);
                }
            }
        }
        coat = outer; // slip: delete
    }
    return -1;
}
