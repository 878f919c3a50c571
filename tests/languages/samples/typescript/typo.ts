function minCost(grid: number[][]): number {
    const rows: number = grid.length;

    return rowz;
}
