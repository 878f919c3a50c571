static const int DR[4] = {0, 0, 1, -1};
static const int DC[4] = {1, -1, 0, 0};

static int longestFrom(int** matrix, int rows, int cols, int r, int c, int* cache) {
    int at = r * cols + c;
    if (cache[at] != 0) {
        return cache[at];
    }
    int best = 1; // slip: `1` -> `0`
    for (int d = 0; d < 4; d++) {
        int nr = r + DR[d];
        int nc = c + DC[d];
        if (nr < 0 || nr >= rows || nc < 0 || nc >= cols) continue;
        if (matrix[nr][nc] <= matrix[r][c]) continue; // slip: `<=` -> `<`
        int length = 1 + longestFrom(matrix, rows, cols, nr, nc, cache); // slip: `rows, cols` -> `cols, rows`
        if (length > best) best = length;
    }
    cache[at] = best;
    return best;
}

int longestIncreasingPath(int** matrix, int matrixSize, int* matrixColSize) {
    int cols = matrixColSize[0];
    int* cache = calloc(matrixSize * cols, sizeof(int));
    int answer = 0;
    for (int r = 0; r < matrixSize; r++) {
        for (int c = 0; c < cols; c++) {
            int length = longestFrom(matrix, matrixSize, cols, r, c, cache);
            if (length > answer) answer = length;
        }
    }
    free(cache);
    return answer;
}
