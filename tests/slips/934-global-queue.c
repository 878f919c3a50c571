static int qr[10005], qc[10005];
static int head, tail;

static void claim(int** grid, int n, int r, int c) {
    if (r < 0 || c < 0 || r >= n || c >= n || grid[r][c] != 1) return;
    grid[r][c] = 2;
    qr[tail] = r;
    qc[tail++] = c;
    claim(grid, n, r + 1, c);
    claim(grid, n, r - 1, c);
    claim(grid, n, r, c + 1);
    claim(grid, n, r, c - 1); // slip: delete
}

int shortestBridge(int** grid, int gridSize, int* gridColSize) {
    int n = gridSize;
    int dr[] = {1, -1, 0, 0};
    int dc[] = {0, 0, 1, -1};
    head = tail = 0;
    for (int i = 0; i < n * n && tail == 0; i++) { // slip: ` && tail == 0` -> ``
        claim(grid, n, i / n, i % n);
    }
    for (int flips = 0; head < tail; flips++) {
        int stop = tail;
        while (head < stop) { // slip: `stop` -> `tail`
            int r = qr[head], c = qc[head];
            head++;
            for (int k = 0; k < 4; k++) {
                int x = r + dr[k], y = c + dc[k];
                if (x < 0 || y < 0 || x >= n || y >= n) continue;
                if (grid[x][y] == 1) return flips;
                if (grid[x][y] == 0) {
                    grid[x][y] = 2;
                    qr[tail] = x;
                    qc[tail++] = y;
                }
            }
        }
    }
    return -1;
}
