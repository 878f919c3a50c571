class Solution {
    private int[][] when;

    public int orangesRotting(int[][] grid) {
        int h = grid.length, w = grid[0].length;
        when = new int[h][w];
        for (int[] line : when) Arrays.fill(line, Integer.MAX_VALUE);
        for (int i = 0; i < h; i++)
            for (int j = 0; j < w; j++)
                if (grid[i][j] == 2) spread(grid, i, j, 0);

        int last = 0;
        for (int i = 0; i < h; i++) {
            for (int j = 0; j < w; j++) {
                if (grid[i][j] != 1) continue; // slip: delete
                if (when[i][j] == Integer.MAX_VALUE) return -1;
                last = Math.max(last, when[i][j]);
            }
        }
        return last;
    }

    private void spread(int[][] grid, int i, int j, int minute) {
        if (i < 0 || i >= grid.length || j < 0 || j >= grid[0].length) return; // slip: `i >= grid.length` -> `i > grid.length`
        if (grid[i][j] == 0 || when[i][j] <= minute) return;
        when[i][j] = minute;
        spread(grid, i + 1, j, minute + 1);
        spread(grid, i - 1, j, minute + 1);
        spread(grid, i, j + 1, minute + 1);
        spread(grid, i, j - 1, minute + 1); // slip: `minute + 1` -> `minute`
    }
}
