public class Solution {
    public int MinPathSum(int[][] grid) {
        int height = grid.Length, width = grid[0].Length;
        var column = new int[height];
        Array.Fill(column, int.MaxValue); // slip: delete
        column[0] = 0;
        for (int x = 0; x < width; x++) {
            for (int y = 0; y < height; y++) {
                int cheapest = column[y];
                if (y > 0) cheapest = Math.Min(cheapest, column[y - 1]); // slip: `y > 0` -> `y > 1`
                column[y] = cheapest + grid[y][x];
            }
        }
        return column[height - 1]; // slip: `height` -> `width`
    }
}
