public class Solution {
    public int MinCost(int[][] grid) {
        int rows = grid.Length;
        return rowz;
    }
}
