public class Solution
{
    private static readonly int[][] Around =
    {
        new[] { -1, -1 }, new[] { -1, 0 }, new[] { -1, 1 },
        new[] { 0, -1 }, new[] { 0, 1 },
        new[] { 1, -1 }, new[] { 1, 0 }, new[] { 1, 1 } // slip: `{ 1, -1 }` -> `{ -1, 1 }`
    };

    public int ShortestPathBinaryMatrix(int[][] grid)
    {
        if (grid[0][0] != 0) return -1;
        int last = grid.Length - 1;
        var lengths = new Dictionary<(int, int), int> { [(0, 0)] = 1 };
        var open = new Queue<(int, int)>();
        open.Enqueue((0, 0));
        while (open.Count != 0)
        {
            var (row, col) = open.Dequeue();
            foreach (var offset in Around)
            {
                int r = row + offset[0];
                int c = col + offset[1];
                if (r < 0 || c < 0 || r > last || c > last) continue; // slip: `r > last` -> `r >= last`
                if (grid[r][c] == 0 && lengths.TryAdd((r, c), lengths[(row, col)] + 1))
                {
                    open.Enqueue((r, c));
                }
            }
        }
        return lengths.GetValueOrDefault((last, last), -1); // slip: `, -1` -> ``
    }
}
