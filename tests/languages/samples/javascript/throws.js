var minCost = function(grid) {
    console.log("about to look");

    return grid[grid.length][0];
};
