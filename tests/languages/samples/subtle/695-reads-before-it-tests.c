int sink(int** grid, int m, int n, int r, int c) {
    if (r < 0 || r >= m || c < 0) return 0;
    if (grid[r][c] != 1 || c >= n) return 0;
    grid[r][c] = 0;
    return 1 + sink(grid, m, n, r + 1, c) + sink(grid, m, n, r - 1, c)
        + sink(grid, m, n, r, c + 1) + sink(grid, m, n, r, c - 1);
}

int maxAreaOfIsland(int** grid, int gridSize, int* gridColSize) {
    int best = 0;
    for (int r = 0; r < gridSize; r++) {
        for (int c = 0; c < gridColSize[0]; c++) {
            int area = sink(grid, gridSize, gridColSize[0], r, c);
            if (area > best) best = area;
        }
    }
    return best;
}
