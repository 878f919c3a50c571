#define MIN(a, b) ((a) < (b) ? (a) : (b))

int maximalSquare(char** matrix, int matrixSize, int* matrixColSize) {
    int m = matrixSize, n = matrixColSize[0];
    int stride = n + 1; // slip: `n + 1` -> `n`
    int* side = calloc((m + 1) * (n + 1), sizeof(int));
    int best = 0;
    for (int i = 1; i <= m; i++) {
        for (int j = 1; j <= n; j++) {
            if (matrix[i - 1][j - 1] != '1') continue; // slip: `'1'` -> `1`
            int k = i * stride + j;
            int smallest = MIN(side[k - 1], side[k - stride]);
            smallest = MIN(smallest, side[k - stride - 1]); // slip: delete
            side[k] = smallest + 1;
            if (side[k] > best) best = side[k];
        }
    }
    free(side);
    return best * best;
}
