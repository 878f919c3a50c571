/**
 * @param {number[][]} grid
 * @return {number}
 */
var largestIsland = function(grid) {
    const n = grid.length;
    const sizes = new Map();

    function around(r, c) {
        return [[r - 1, c], [r + 1, c], [r, c - 1], [r, c + 1]]
            .filter(([i, j]) => i >= 0 && j >= 0 && i < n && j < n);
    }

    function label(r, c, id) {
        const cells = [[r, c]];
        grid[r][c] = id;
        for (let k = 0; k < cells.length; k++) {
            for (const [i, j] of around(cells[k][0], cells[k][1])) {
                if (grid[i][j] === 1) {
                    grid[i][j] = id;
                    cells.push([i, j]);
                }
            }
        }
        return cells.length;
    }

    let nextId = 2;
    for (let r = 0; r < n; r++) {
        for (let c = 0; c < n; c++) {
            if (grid[r][c] === 1) {
                sizes.set(nextId, label(r, c, nextId));
                nextId++; // slip: delete
            }
        }
    }

    let best = 0;
    for (let r = 0; r < n; r++) {
        for (let c = 0; c < n; c++) {
            if (grid[r][c] !== 0) continue;
            const touching = new Set(around(r, c).map(([i, j]) => grid[i][j]));
            let total = 1;
            for (const id of touching) {
                if (id > 1) total += sizes.get(id); // slip: `id > 1` -> `id > 2`
            }
            best = Math.max(best, total);
        }
    }
    return best === 0 ? n * n : best; // slip: `n * n` -> `n` no-water
};
