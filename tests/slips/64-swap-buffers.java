class Solution {
    public int minPathSum(int[][] grid) {
        int cols = grid[0].length;
        int[] prev = new int[cols];
        int[] curr = new int[cols];
        prev[0] = grid[0][0];
        for (int j = 1; j < cols; j++) {
            prev[j] = prev[j - 1] + grid[0][j];
        }
        for (int i = 1; i < grid.length; i++) {
            curr[0] = prev[0] + grid[i][0]; // slip: `grid[i][0]` -> `grid[0][i]`
            for (int j = 1; j < cols; j++) {
                curr[j] = grid[i][j] + Math.min(prev[j], curr[j - 1]); // slip: `curr[j - 1]` -> `prev[j - 1]`
            }
            int[] spare = prev;
            prev = curr;
            curr = spare;
        }
        return prev[cols - 1]; // slip: `prev` -> `curr`
    }
}
