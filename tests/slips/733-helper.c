static void fill(int** image, int rows, int cols, int r, int c, int from, int to) {
    image[r][c] = to;
    if (r > 0 && image[r - 1][c] == from)
        fill(image, rows, cols, r - 1, c, from, to);
    if (r < rows - 1 && image[r + 1][c] == from)
        fill(image, rows, cols, r + 1, c, from, to);
    if (c > 0 && image[r][c - 1] == from) // slip: `c > 0` -> `c > 1` edge-off-by-one
        fill(image, rows, cols, r, c - 1, from, to);
    if (c < cols - 1 && image[r][c + 1] == from)
        fill(image, rows, cols, r, c + 1, from, to);
}

int** floodFill(int** image, int imageSize, int* imageColSize, int sr, int sc, int color, int* returnSize, int** returnColumnSizes) {
    *returnSize = imageSize;
    *returnColumnSizes = malloc(imageSize * sizeof(int));
    for (int i = 0; i < imageSize; i++)
        (*returnColumnSizes)[i] = imageColSize[i];

    int old = image[sr][sc];
    if (old == color) return image; // slip: delete same-colour
    fill(image, imageSize, imageColSize[0], sr, sc, old, color); // slip: `old, color` -> `color, old`
    return image;
}
