public class Solution {
    public int MinCost(int[][] grid) {
        Console.WriteLine("about to spin");
        while (true) { }
    }
}
