/**
 * @param {number[][]} grid
 * @return {number}
 */
var orangesRotting = function (grid) {
    let fresh = [];
    for (let i = 0; i < grid.length; i++) {
        for (let j = 0; j < grid[i].length; j++) {
            if (grid[i][j] === 1) fresh.push({ i, j }); // slip: `=== 1` -> `!== 2`
        }
    }

    const rotten = (i, j) => i >= 0 && i < grid.length && grid[i][j] === 2; // slip: `i >= 0` -> `i > 0`
    let elapsed = 0;
    while (fresh.length) {
        const exposed = fresh.filter(
            ({ i, j }) => rotten(i - 1, j) || rotten(i + 1, j) || rotten(i, j - 1) || rotten(i, j + 1)
        );
        if (!exposed.length) return -1; // slip: `.length` -> ``
        for (const { i, j } of exposed) {
            grid[i][j] = 2;
        }
        fresh = fresh.filter(({ i, j }) => grid[i][j] === 1);
        elapsed++;
    }
    return elapsed;
};
