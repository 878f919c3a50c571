public class Solution
{
    public int MinPathSum(int[][] grid)
    {
        int height = grid.Length;
        int width = grid[0].Length;
        var sums = new int[height, width];
        for (int y = 0; y < height; y++)
        {
            for (int x = 0; x < width; x++)
            {
                int above = y > 0 ? sums[y - 1, x] : int.MaxValue; // slip: `int.MaxValue` -> `0`
                int beside = x > 0 ? sums[y, x - 1] : int.MaxValue; // slip: `sums[y, x - 1]` -> `grid[y][x - 1]`
                int before = (x == 0 && y == 0) ? 0 : Math.Min(above, beside); // slip: `&&` -> `||`
                sums[y, x] = before + grid[y][x];
            }
        }
        return sums[height - 1, width - 1];
    }
}
