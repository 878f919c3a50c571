public class Solution
{
    private static readonly int[] RowStep = { 0, 0, 0, 1, -1 }; // slip: `1, -1` -> `-1, 1`
    private static readonly int[] ColStep = { 0, 1, -1, 0, 0 };

    public int MinCost(int[][] grid)
    {
        int height = grid.Length, width = grid[0].Length;
        var closed = new bool[height, width];
        var deque = new LinkedList<int[]>();
        deque.AddFirst(new[] { 0, 0, 0 });
        while (deque.Count > 0)
        {
            int[] node = deque.First.Value;
            deque.RemoveFirst();
            int row = node[0], col = node[1], spent = node[2];
            if (row == height - 1 && col == width - 1) return spent;
            if (closed[row, col]) continue;
            closed[row, col] = true;
            for (int sign = 1; sign <= 4; sign++) // slip: `<=` -> `<`
            {
                int r = row + RowStep[sign], c = col + ColStep[sign];
                if (r < 0 || c < 0 || r >= height || c >= width) continue;
                if (grid[row][col] == sign)
                    deque.AddFirst(new[] { r, c, spent }); // slip: `AddFirst` -> `AddLast`
                else
                    deque.AddLast(new[] { r, c, spent + 1 });
            }
        }
        return -1;
    }
}
