public class Solution
{
    /// <summary>A sorted set of tuples serves as the heap, in the style of 2020.</summary>
    public int MinimumEffortPath(int[][] heights)
    {
        int rows = heights.Length, cols = heights[0].Length;
        bool[,] settled = new bool[rows, cols];
        int[] turn = { 0, 1, 0, -1, 0 };
        var heap = new SortedSet<(int H, int X, int Y)>();
        heap.Add((0, 0, 0));
        while (true)
        {
            (int H, int X, int Y) top = heap.Min;
            heap.Remove(top);
            if (top.X == rows - 1 && top.Y == cols - 1) return top.H;
            if (settled[top.X, top.Y]) continue;
            settled[top.X, top.Y] = true;
            for (int d = 0; d < 4; d++)
            {
                int x = top.X + turn[d], y = top.Y + turn[d + 1];
                if (x < 0 || y < 0 || x == rows || y == cols) continue;
                heap.Add((Math.Max(top.H, Math.Abs(heights[x][y] - heights[top.X][top.Y])), x, y));
            }
        }
    }
}
