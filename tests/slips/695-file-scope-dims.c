static int height, width;

static int flood(int** grid, int y, int x) {
    if (y < 0 || y >= height || x < 0 || x >= width) // slip: `y >= height` -> `y > height`
        return 0;
    if (grid[y][x] != 1)
        return 0;
    grid[y][x] = 2;
    int area = 1;
    area += flood(grid, y - 1, x);
    area += flood(grid, y + 1, x);
    area += flood(grid, y, x - 1); // slip: `x - 1` -> `x + 1`
    area += flood(grid, y, x + 1);
    return area;
}

int maxAreaOfIsland(int** grid, int gridSize, int* gridColSize) {
    height = gridSize;
    width = *gridColSize; // slip: `width` -> `int width`
    int largest = 0;
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            int area = flood(grid, y, x);
            if (area > largest)
                largest = area;
        }
    }
    return largest;
}
