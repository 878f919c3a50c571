#define USED 1000

int* spiralOrder(int** matrix, int matrixSize, int* matrixColSize, int* returnSize) {
    int rows = matrixSize, cols = matrixColSize[0];
    int total = rows * cols;
    int* order = malloc(total * sizeof(int));
    int dr[] = {0, 1, 0, -1};
    int dc[] = {1, 0, -1, 0};
    int r = 0, c = 0, d = 0;

    for (int k = 0; k < total; k++) {
        order[k] = matrix[r][c];
        matrix[r][c] = USED; // slip: delete
        int nr = r + dr[d];
        int nc = c + dc[d];
        if (nr < 0 || nr >= rows || nc < 0 || nc >= cols || matrix[nr][nc] == USED) { // slip: `nc >= cols` -> `nc >= rows`
            d = (d + 1) % 4; // slip: `(d + 1) % 4` -> `d + 1 % 4`
        }
        r += dr[d];
        c += dc[d];
    }
    *returnSize = total;
    return order;
}
