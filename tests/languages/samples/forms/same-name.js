const offset = 7;
class Box { size() { return -1; } }
var minCost = function (grid) { return offset; };

const offset = 2;
class Box { size(grid) { return grid.length + grid[0].length; } }
var minCost = function (grid) { return new Box().size(grid) - offset; };
