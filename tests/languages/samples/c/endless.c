int minCost(int** grid, int gridSize, int* gridColSize) {
    volatile int depth = gridSize;
    return minCost(grid, depth + 1, gridColSize) / depth;
}
