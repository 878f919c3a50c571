typedef struct {
    int value, row, col;
} Cell;

static int byValue(const void* a, const void* b) {
    int x = ((const Cell*)a)->value, y = ((const Cell*)b)->value;
    return (x > y) - (x < y); // slip: `(x > y) - (x < y)` -> `y - x`
}

int longestIncreasingPath(int** matrix, int matrixSize, int* matrixColSize) {
    int m = matrixSize, n = *matrixColSize;
    Cell* cells = malloc(m * n * sizeof(Cell));
    int* len = malloc(m * n * sizeof(int));
    for (int k = 0; k < m * n; k++) {
        cells[k] = (Cell){matrix[k / n][k % n], k / n, k % n};
    }
    qsort(cells, m * n, sizeof(Cell), byValue);

    int step[5] = {0, 1, 0, -1, 0};
    int longest = 0;
    for (int k = 0; k < m * n; k++) {
        Cell cur = cells[k];
        int below = 0;
        for (int d = 0; d < 4; d++) { // slip: `d < 4` -> `d < 3`
            int r = cur.row + step[d], c = cur.col + step[d + 1];
            if (r < 0 || r >= m || c < 0 || c >= n) continue;
            if (matrix[r][c] < cur.value && len[r * n + c] > below) below = len[r * n + c];
        }
        len[cur.row * n + cur.col] = below + 1;
        if (below + 1 > longest) longest = below + 1; // slip: `below + 1 > longest` -> `below > longest`
    }
    free(cells);
    free(len);
    return longest;
}
