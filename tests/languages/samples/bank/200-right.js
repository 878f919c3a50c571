/**
 * @param {character[][]} grid
 * @return {number}
 */
var numIslands = function(grid) {
    const sink = (r, c) => {
        if (r < 0 || r >= grid.length || grid[r][c] !== "1") return;
        grid[r][c] = "0";
        sink(r + 1, c);
        sink(r - 1, c);
        sink(r, c + 1);
        sink(r, c - 1);
    };
    let count = 0;
    for (let r = 0; r < grid.length; r++)
        for (let c = 0; c < grid[0].length; c++)
            if (grid[r][c] === "1") {
                count += 1;
                sink(r, c);
            }
    return count;
};
