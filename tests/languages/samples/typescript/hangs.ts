function minCost(grid: number[][]): number {
    console.log("about to spin");
    while (true) {}
}
