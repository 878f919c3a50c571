#include <limits.h>
#include <string.h>

static int memo[201][201];

static int cheapest(int** grid, int r, int c) {
    if (r < 0 || c < 0) {
        return INT_MAX; // slip: `INT_MAX` -> `0`
    }
    if (r == 0 && c == 0) {
        return grid[0][0]; // slip: `grid[0][0]` -> `0`
    }
    if (memo[r][c] != -1) {
        return memo[r][c];
    }
    int up = cheapest(grid, r - 1, c);
    int left = cheapest(grid, r, c - 1);
    memo[r][c] = grid[r][c] + (up < left ? up : left); // slip: `(up < left ? up : left)` -> `up < left ? up : left`
    return memo[r][c];
}

int minPathSum(int** grid, int gridSize, int* gridColSize) {
    memset(memo, -1, sizeof(memo));
    return cheapest(grid, gridSize - 1, gridColSize[0] - 1);
}
