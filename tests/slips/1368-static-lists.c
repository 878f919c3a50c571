#include <string.h>

#define CELLS 10000

static const int DY[] = {0, 0, 1, -1};
static const int DX[] = {1, -1, 0, 0};
static int fixes[100][100];
static int ys[CELLS], xs[CELLS];
static int used;

static void follow(int** grid, int m, int n, int y, int x, int cost) {
    if (y < 0 || y >= m || x < 0 || x >= n || fixes[y][x] != -1) return;
    fixes[y][x] = cost;
    ys[used] = y;
    xs[used++] = x;
    int d = grid[y][x] - 1;
    follow(grid, m, n, y + DY[d], x + DX[d], cost); // slip: `cost` -> `cost + 1`
}

int minCost(int** grid, int gridSize, int* gridColSize) {
    int m = gridSize, n = *gridColSize;
    memset(fixes, -1, sizeof(fixes)); // slip: `sizeof(fixes)` -> `m * n`
    used = 0;
    follow(grid, m, n, 0, 0, 0);
    int begin = 0;
    for (int cost = 1; fixes[m - 1][n - 1] == -1; cost++) {
        int end = used;
        for (int i = begin; i < end; i++) { // slip: `i < end` -> `i < used`
            for (int d = 0; d < 4; d++) {
                follow(grid, m, n, ys[i] + DY[d], xs[i] + DX[d], cost);
            }
        }
        begin = end;
    }
    return fixes[m - 1][n - 1];
}
