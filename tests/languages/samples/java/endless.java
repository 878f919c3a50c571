class Solution {
    public int minCost(int[][] grid) {
        return minCost(grid) + 1;
    }
}
