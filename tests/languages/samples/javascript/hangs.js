var minCost = function(grid) {
    console.log("about to spin");
    while (true) {}
};
