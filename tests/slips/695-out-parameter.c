static void measure(int** g, int h, int w, int y, int x, int* size) {
    if (y < 0 || y >= h || x < 0 || x >= w || !g[y][x]) return;
    g[y][x] = 0;
    (*size)++; // slip: `(*size)++` -> `*size++`
    measure(g, h, w, y - 1, x, size); // slip: delete
    measure(g, h, w, y + 1, x, size);
    measure(g, h, w, y, x - 1, size);
    measure(g, h, w, y, x + 1, size);
}

int maxAreaOfIsland(int** grid, int gridSize, int* gridColSize) {
    int biggest = 0, size = 0;
    for (int y = 0; y < gridSize; y++) {
        for (int x = 0; x < *gridColSize; x++) {
            size = 0; // slip: delete
            measure(grid, gridSize, *gridColSize, y, x, &size);
            if (size > biggest) biggest = size;
        }
    }
    return biggest;
}
