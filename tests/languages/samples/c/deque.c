int minCost(int** grid, int gridSize, int* gridColSize) {
    int cols = gridColSize[0], cells = gridSize * cols, dr[] = {0, 0, 1, -1}, dc[] = {1, -1, 0, 0};
    printf("size %d %d", gridSize, cols);
    struct Entry { int cost, r, c; } *slots = calloc(8 * cells + 2, sizeof *slots);
    struct Entry *front = slots + 4 * cells, *back = front + 1;
    while (true) {
        struct Entry at = *front++;
        if (at.r < 0 || at.c < 0 || at.r == gridSize || at.c == cols || !grid[at.r][at.c]) continue;
        if (at.r == gridSize - 1 && at.c == cols - 1) return at.cost;
        for (int d = 0; d < 4; d++) {
            int paid = grid[at.r][at.c] != d + 1;
            *(paid ? back++ : --front) = (struct Entry){at.cost + paid, at.r + dr[d], at.c + dc[d]};
        }
        grid[at.r][at.c] = 0;
    }
}
