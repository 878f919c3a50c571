var minCost = function(grid) {
    return minCost(grid) + 1;
};
