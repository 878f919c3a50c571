var minCost = function(grid) {
    const rows = grid.length;

    return rows +* 2;
};
