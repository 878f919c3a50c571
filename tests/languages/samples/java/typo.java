class Solution {
    public int minCost(int[][] grid) {
        int rows = grid.length;
        return rowz;
    }
}
