public class Solution {
    public int MinCost(int[][] grid) {
        Console.WriteLine("about to look");
        return grid[grid.Length][0];
    }
}
