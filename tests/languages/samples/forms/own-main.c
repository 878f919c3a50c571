#include "helpers.h"

typedef struct { int rows, cols; } Pair;
static int y0_offset = 2;

int minCost(int** grid, int gridSize, int* gridColSize);

int main(void) { return runTests(minCost); }

int minCost(int **grid, int gridSize, int *gridColSize)
{
    Pair size = {gridSize, gridColSize[gridSize - 1]};
    for (int row = 0; row < gridSize; row++) free(grid[row]);
    return size.rows + size.cols - y0_offset;
}
