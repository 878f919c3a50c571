interface Unused { row: number }
function minCost(grid: number[][]): number {
    console.log("about to look");
    return grid[grid.length][0];
}
