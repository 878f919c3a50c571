typedef struct {
    int row;
    int col;
    int minute;
} Orange;

int orangesRotting(int** grid, int gridSize, int* gridColSize) {
    Orange queue[100];
    int front = 0, back = 0, fresh = 0, elapsed = 0; // slip: `elapsed = 0` -> `elapsed = -1`
    int cols = *gridColSize;
    int moves[4][2] = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    for (int r = 0; r < gridSize; r++) {
        for (int c = 0; c < cols; c++) {
            if (grid[r][c] == 1) fresh++;
            if (grid[r][c] == 2) queue[back++] = (Orange){r, c, 0};
        }
    }
    while (front < back) {
        Orange o = queue[front++];
        elapsed = o.minute;
        for (int k = 0; k < 4; k++) {
            int r = o.row + moves[k][0];
            int c = o.col + moves[k][1]; // slip: `[1]` -> `[0]`
            if (r < 0 || r >= gridSize || c < 0 || c >= cols) continue;
            if (grid[r][c] != 1) continue;
            grid[r][c] = 2;
            fresh--; // slip: delete
            queue[back++] = (Orange){r, c, o.minute + 1};
        }
    }
    return fresh ? -1 : elapsed;
}
