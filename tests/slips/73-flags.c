void setZeroes(int** matrix, int matrixSize, int* matrixColSize) {
    int m = matrixSize, n = *matrixColSize;
    char *zeroRow = calloc(m, 1);
    char *zeroCol = calloc(n, 1); // slip: `calloc(n, 1)` -> `malloc(n)` uninitialised
    int i, j;

    for (i = 0; i < m; i++) {
        for (j = 0; j < n; j++) {
            if (matrix[i][j] == 0) {
                zeroRow[i] = 1;
                zeroCol[j] = 1;
            }
        }
    }
    for (i = 0; i < m; i++) {
        for (j = 0; j < n; j++) {
            if (zeroRow[i] || zeroCol[j]) // slip: `||` -> `&&` row-and-column
                matrix[i][j] = 0;
        }
    }
    free(zeroRow);
    free(zeroCol);
}
