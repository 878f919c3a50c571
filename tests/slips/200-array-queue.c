int numIslands(char** grid, int gridSize, int* gridColSize) {
    int rows = gridSize;
    int cols = gridColSize[0];
    int dx[4] = {1, -1, 0, 0};
    int dy[4] = {0, 0, 1, -1};
    int* queue = malloc(sizeof(int) * rows * cols);
    int islands = 0;

    for (int i = 0; i < rows; i++) {
        for (int j = 0; j < cols; j++) {
            if (grid[i][j] != '1')
                continue;
            islands++;
            int head = 0, tail = 0;
            queue[tail++] = i * cols + j;
            grid[i][j] = '0';
            while (head < tail) {
                int x = queue[head] / cols; // slip: `cols` -> `rows` rows-and-columns
                int y = queue[head] % cols;
                head++;
                for (int k = 0; k < 4; k++) {
                    int nx = x + dx[k]; // slip: `x + ` -> `i + `
                    int ny = y + dy[k];
                    if (nx >= 0 && nx < rows && ny >= 0 && ny < cols && grid[nx][ny] == '1') { // slip: `ny >= 0` -> `ny > 0` edge-off-by-one
                        grid[nx][ny] = '0';
                        queue[tail++] = nx * cols + ny;
                    }
                }
            }
        }
    }

    free(queue);
    return islands;
}
