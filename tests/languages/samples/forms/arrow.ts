type Grid = number[][];

const minCost = (grid: Grid): number => structuredClone(grid).length + grid[0].length - 2;

console.log(minCost([]));
