int maxAreaOfIsland(int** grid, int gridSize, int* gridColSize) {
    static const int di[4] = {1, -1, 0, 0};
    static const int dj[4] = {0, 0, 1, -1};
    int n = gridColSize[0];
    int stack[2500];
    int best = 0;

    for (int i = 0; i < gridSize; i++) {
        for (int j = 0; j < n; j++) {
            if (!grid[i][j]) continue;
            int top = 0, area = 0;
            stack[top++] = i * n + j;
            grid[i][j] = 0; // slip: delete
            while (top > 0) {
                int cell = stack[--top];
                area++;
                for (int k = 0; k < 4; k++) {
                    int a = cell / n + di[k]; // slip: `/ n` -> `/ gridSize`
                    int b = cell % n + dj[k];
                    if (a >= 0 && a < gridSize && b >= 0 && b < n && grid[a][b]) {
                        grid[a][b] = 0;
                        stack[top++] = a * n + b;
                    }
                }
            }
            if (area > best) best = area; // slip: `if (area > best) ` -> ``
        }
    }
    return best;
}
