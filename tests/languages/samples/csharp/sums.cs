public class Solution {
    public int MinimumEffortPath(int[][] heights) {
        Console.WriteLine("first height " + heights[0][0]);
        var total = new Dictionary<(int, int), int>();
        var heap = new SortedSet<(int H, int X, int Y)> { (0, 0, 0) };
        int[] turn = { 0, 1, 0, -1, 0 };
        while (heap.Count > 0) {
            var top = heap.Min;
            heap.Remove(top);
            if (!total.TryAdd((top.X, top.Y), top.H)) continue;
            for (int d = 0; d < 4; d++) {
                int x = top.X + turn[d], y = top.Y + turn[d + 1];
                if (x >= 0 && y >= 0 && x < heights.Length && y < heights[0].Length)
                    heap.Add((top.H + Math.Abs(heights[x][y] - heights[top.X][top.Y]), x, y));
            }
        }
        return total[(heights.Length - 1, heights[0].Length - 1)];
    }
}
