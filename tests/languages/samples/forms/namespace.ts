namespace valid_path {
    function minCost(grid: number[][]): number {
        return grid.length + grid[0].length - 2
    };

    console.log(minCost([]))
}
