static int smaller(int a, int b) {
    return a < b ? a : b; // slip: `<` -> `>`
}

int minPathSum(int** grid, int gridSize, int* gridColSize) {
    int rows = gridSize, cols = gridColSize[0];
    for (int wave = 1; wave <= rows + cols - 2; wave++) { // slip: `<=` -> `<`
        for (int r = 0; r < rows; r++) {
            int c = wave - r;
            if (c < 0 || c >= cols)
                continue;
            if (r == 0)
                grid[r][c] += grid[r][c - 1];
            else if (c == 0)
                grid[r][c] += grid[r - 1][c]; // slip: `+=` -> `=`
            else
                grid[r][c] += smaller(grid[r - 1][c], grid[r][c - 1]);
        }
    }
    return grid[rows - 1][cols - 1];
}
