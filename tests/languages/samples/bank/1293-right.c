typedef struct { int row, col, lives, steps; } State;
static State queue[40 * 40 * 82];

int shortestPath(int** grid, int gridSize, int* gridColSize, int k) {
    int m = gridSize, n = gridColSize[0], turn[] = {0, 1, 0, -1, 0};
    int best[40][40] = {{0}}, head = 0, tail = 0;
    queue[tail++] = (State){0, 0, (k < 80 ? k : 80) + 1, 0};
    while (head < tail) {
        State at = queue[head++];
        if (at.row == m - 1 && at.col == n - 1) return at.steps;
        for (int d = 0; d < 4; d++) {
            int r = at.row + turn[d], c = at.col + turn[d + 1];
            if (r < 0 || c < 0 || r >= m || c >= n || at.lives - grid[r][c] <= best[r][c]) continue;
            best[r][c] = at.lives - grid[r][c];
            queue[tail++] = (State){r, c, best[r][c], at.steps + 1};
        }
    }
    return -1;
}
