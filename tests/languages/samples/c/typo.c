int minCost(int** grid, int gridSize, int* gridColSize) {
    int rows = gridSize;

    return rowz;
}
