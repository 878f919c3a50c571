class Solution {
    public int minCost(int[][] grid) {
        System.out.println("about to look");
        return grid[grid.length][0];
    }
}
