/**
 * Note: The returned array must be malloced, assume caller calls free().
 */
int* spiralOrder(int** matrix, int matrixSize, int* matrixColSize, int* returnSize) {
    int across = matrixColSize[0];
    int down = matrixSize - 1; // slip: `matrixSize - 1` -> `matrixSize`
    int total = matrixSize * across;
    int* out = malloc(total * sizeof(int));
    int r = 0, c = -1, sign = 1, used = 0; // slip: `c = -1` -> `c = 0`
    while (used < total) {
        for (int i = 0; i < across; i++) {
            c += sign;
            out[used++] = matrix[r][c];
        }
        for (int i = 0; i < down; i++) {
            r += sign;
            out[used++] = matrix[r][c];
        }
        across--;
        down--;
        sign = -sign; // slip: `-sign` -> `-1`
    }
    *returnSize = used;
    return out;
}
