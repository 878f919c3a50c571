static bool seen[100][100];
static int rows, cols, limit;

static void flood(int** h, int r, int c, int from) {
    if (r < 0 || c < 0 || r == rows || c == cols || seen[r][c] || abs(h[r][c] - from) > limit) return;
    seen[r][c] = true;
    flood(h, r, c + 1, h[r][c]);
    flood(h, r, c - 1, h[r][c]);
    flood(h, r + 1, c, h[r][c]);
    flood(h, r - 1, c, h[r][c]);
}

int minimumEffortPath(int** heights, int heightsSize, int* heightsColSize) {
    int low = 0, high = 1000000;
    rows = heightsSize, cols = *heightsColSize;
    while (low < high) {
        limit = (low + high) / 2;
        memset(seen, 0, sizeof seen);
        flood(heights, 0, 0, heights[0][0]);
        if (seen[rows - 1][cols - 1]) high = limit; else low = limit + 1;
    }
    return low;
}
