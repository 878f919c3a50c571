static int least(int a, int b, int c) {
    int m = a;
    if (b < m) m = b;
    if (c < m) m = c; // slip: `c < m` -> `c < a`
    return m;
}

int maximalSquare(char** matrix, int matrixSize, int* matrixColSize) {
    int side[2][302] = {{0}};
    int widest = 0;
    for (int i = 0; i < matrixSize; i++) {
        int *now = side[i & 1], *before = side[(i + 1) & 1];
        for (int j = 1; j <= matrixColSize[i]; j++) { // slip: `<=` -> `<`
            if (matrix[i][j - 1] == '0') {
                now[j] = 0; // slip: delete
                continue;
            }
            now[j] = 1 + least(now[j - 1], before[j], before[j - 1]);
            if (now[j] > widest) widest = now[j];
        }
    }
    return widest * widest;
}
