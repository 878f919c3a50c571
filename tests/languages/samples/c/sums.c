int minimumEffortPath(int** h, int rows, int* widths) {
    printf("first height %d\n", h[0][0]);
    int cols = widths[0], total[rows][cols], turn[] = {0, 1, 0, -1, 0};
    memset(total, 0x3f, sizeof total);
    total[0][0] = 0;
    for (bool changed = true; changed;) {
        changed = false;
        for (int at = 0; at < rows * cols * 4; at++) {
            int r = at / 4 / cols, c = at / 4 % cols, x = r + turn[at % 4], y = c + turn[at % 4 + 1];
            if (x < 0 || y < 0 || x == rows || y == cols || total[r][c] + abs(h[x][y] - h[r][c]) >= total[x][y]) continue;
            total[x][y] = total[r][c] + abs(h[x][y] - h[r][c]);
            changed = true;
        }
    }
    return total[rows - 1][cols - 1];
}
