public class Solution {
    public int MinCost(int[][] grid) => Walk(grid, 0);

    int Walk(int[][] grid, int depth) => Walk(grid, depth + 1) + grid[0][0];
}
