public class Solution
{
    public IList<IList<int>> PacificAtlantic(int[][] heights)
    {
        int rows = heights.Length, cols = heights[0].Length;
        var pacificShore = new List<(int, int)>();
        var atlanticShore = new List<(int, int)>();
        for (var r = 0; r < rows; r++)
        {
            pacificShore.Add((r, 0));
            atlanticShore.Add((r, cols - 1));
        }
        for (var c = 0; c < cols; c++)
        {
            pacificShore.Add((0, c));
            atlanticShore.Add((rows - 1, c)); // slip: `atlanticShore` -> `pacificShore`
        }

        var both = Climb(heights, pacificShore);
        both.IntersectWith(Climb(heights, atlanticShore)); // slip: `IntersectWith` -> `Intersect`
        return both.Select(p => (IList<int>)new List<int> { p.Row, p.Col }).ToList();
    }

    private static HashSet<(int Row, int Col)> Climb(int[][] heights, List<(int, int)> shore)
    {
        var reached = new HashSet<(int Row, int Col)>(shore);
        var pending = new Queue<(int, int)>(reached);
        while (pending.Count > 0)
        {
            var (r, c) = pending.Dequeue();
            foreach (var (nr, nc) in new[] { (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1) })
            {
                if (nr < 0 || nr >= heights.Length || nc < 0 || nc >= heights[0].Length)
                    continue;
                if (heights[nr][nc] < heights[r][c]) // slip: `<` -> `<=` strict-slope
                    continue;
                if (reached.Add((nr, nc)))
                    pending.Enqueue((nr, nc));
            }
        }
        return reached;
    }
}
