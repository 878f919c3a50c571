function minCost(grid: number[][]): number {
    return minCost(grid) + 1;
}
