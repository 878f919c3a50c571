class Solution {
    public int largestIsland(int[][] grid) {
        int n = grid.length, best = 0;
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < n; j++) {
                int old = grid[i][j];
                grid[i][j] = 1;
                best = Math.max(best, area(grid, new boolean[n][n], j, i));
                grid[i][j] = old;
            }
        }
        return best;
    }

    int area(int[][] grid, boolean[][] seen, int x, int y) {
        if (x < 0 || y < 0 || x >= grid.length || y >= grid.length) return 0;
        if (seen[y][x] || grid[y][x] == 0) return 0;
        seen[y][x] = true;
        return 1 + area(grid, seen, x + 1, y) + area(grid, seen, x - 1, y)
            + area(grid, seen, x, y + 1) + area(grid, seen, x, y - 1);
    }
}
