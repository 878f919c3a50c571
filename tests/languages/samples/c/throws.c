int minCost(int** grid, int gridSize, int* gridColSize) {
    int* volatile nowhere = NULL;
    puts("about to look");
    return *nowhere;
}
