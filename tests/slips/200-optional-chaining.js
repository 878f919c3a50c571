/**
 * @param {character[][]} grid
 * @return {number}
 */
var numIslands = function (grid) {
    const seen = Array.from(grid, (row) => new Array(row.length).fill(false));
    const isNewLand = (r, c) => grid[r]?.[c] === '1' && !seen[r][c]; // slip: `?.` -> ``
    let total = 0;

    grid.forEach((row, r) => {
        row.forEach((_, c) => {
            if (!isNewLand(r, c)) return;
            total++;
            seen[r][c] = true;
            const todo = [[r, c]];
            while (todo.length) {
                const [y, x] = todo.pop();
                for (const [dy, dx] of [[1, 0], [-1, 0], [0, 1], [0, -1]]) { // slip: `[-1, 0], ` -> ``
                    if (isNewLand(y + dy, x + dx)) {
                        seen[y + dy][x + dx] = true;
                        todo.push([y + dy, x + dx]); // slip: `y + dy` -> `r + dy`
                    }
                }
            }
        });
    });
    return total;
};
