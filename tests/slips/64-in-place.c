#define LESSER(a, b) ((a) < (b) ? (a) : (b))

int minPathSum(int** grid, int gridSize, int* gridColSize) {
    int lastRow = gridSize - 1;
    int lastCol = gridColSize[0] - 1;

    /* work back from the goal */
    for (int r = lastRow; r >= 0; r--) {
        for (int c = lastCol; c >= 0; c--) {
            if (r == lastRow && c == lastCol) continue; // slip: `&&` -> `||` skips-edge
            int down = r < lastRow ? grid[r + 1][c] : INT_MAX; // slip: `INT_MAX` -> `0` zero-border wrong-sentinel
            int right = c < lastCol ? grid[r][c + 1] : INT_MAX;
            grid[r][c] += LESSER(down, right);
        }
    }
    return grid[0][0];
}
