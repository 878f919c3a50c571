class Solution {
    private static final int[] STEP = {0, 1, 0, -1, 0};

    public int numIslands(char[][] grid) {
        int islands = 0;
        for (int i = 0; i < grid.length; i++) {
            for (int j = 0; j < grid[i].length; j++) {
                if (grid[i][j] == '1') { // slip: `'1'` -> `1`
                    islands++;
                    submerge(grid, i, j);
                }
            }
        }
        return islands;
    }

    private void submerge(char[][] grid, int row, int col) {
        Queue<int[]> pending = new LinkedList<>();
        pending.add(new int[] {row, col});
        grid[row][col] = '0';
        while (!pending.isEmpty()) {
            int[] cell = pending.remove();
            for (int d = 0; d < 4; d++) { // slip: `d = 0` -> `d = 1`
                int r = cell[0] + STEP[d]; // slip: `cell[0]` -> `row`
                int c = cell[1] + STEP[d + 1];
                if (r >= 0 && r < grid.length && c >= 0 && c < grid[0].length && grid[r][c] == '1') {
                    grid[r][c] = '0';
                    pending.add(new int[] {r, c});
                }
            }
        }
    }
}
