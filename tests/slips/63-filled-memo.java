class Solution {
    private int[][] memo;

    public int uniquePathsWithObstacles(int[][] obstacleGrid) {
        memo = new int[obstacleGrid.length][obstacleGrid[0].length];
        for (int[] row : memo) {
            Arrays.fill(row, -1); // slip: delete
        }
        return count(obstacleGrid, 0, 0);
    }

    private int count(int[][] grid, int i, int j) {
        if (i == grid.length || j == grid[0].length || grid[i][j] == 1) {
            return 0;
        }
        if (i == grid.length - 1 && j == grid[0].length - 1) { // slip: `&&` -> `||`
            return 1;
        }
        if (memo[i][j] == -1) {
            int down = count(grid, i + 1, j);
            int right = count(grid, i, j + 1);
            memo[i][j] = down + right; // slip: `down + right` -> `Math.max(down, right)`
        }
        return memo[i][j];
    }
}
