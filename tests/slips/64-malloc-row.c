#define MIN(a, b) ((a) < (b) ? (a) : (b)) // slip: `((a) < (b) ? (a) : (b))` -> `(a) < (b) ? (a) : (b)`

int minPathSum(int** grid, int gridSize, int* gridColSize) {
    int cols = gridColSize[0];
    int* sum = malloc(cols * sizeof(int));

    sum[0] = grid[0][0];
    for (int j = 1; j < cols; j++)
        sum[j] = sum[j - 1] + grid[0][j];

    for (int i = 1; i < gridSize; i++) { // slip: `i = 1` -> `i = 0`
        sum[0] += grid[i][0]; // slip: `+=` -> `=`
        for (int j = 1; j < cols; j++)
            sum[j] = grid[i][j] + MIN(sum[j], sum[j - 1]);
    }

    int answer = sum[cols - 1];
    free(sum);
    return answer;
}
