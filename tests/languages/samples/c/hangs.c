int minCost(int** grid, int gridSize, int* gridColSize) {
    puts("about to spin");
    while (true) {}
}
