public class Solution
{
    private static readonly int[] Delta = { 0, 1, 0, -1, 0 };

    public int MinimumEffortPath(int[][] heights)
    {
        int rows = heights.Length, cols = heights[0].Length;
        var effort = new int[rows, cols];
        for (int i = 0; i < rows; i++)
            for (int j = 0; j < cols; j++)
                effort[i, j] = int.MaxValue;
        effort[0, 0] = 0;

        var open = new SortedSet<Tuple<int, int, int>>();
        open.Add(Tuple.Create(0, 0, 0));
        while (open.Count > 0)
        {
            var top = open.Min;
            open.Remove(top);
            int e = top.Item1, r = top.Item2, c = top.Item3;
            if (r == rows - 1 && c == cols - 1) return e; // slip: `&&` -> `||`
            if (e > effort[r, c]) continue; // slip: `>` -> `>=`

            for (int d = 0; d < 4; d++)
            {
                int nr = r + Delta[d], nc = c + Delta[d + 1];
                if (nr < 0 || nc < 0 || nr >= rows || nc >= cols) continue;
                int step = Math.Abs(heights[nr][nc] - heights[r][c]);
                int worst = Math.Max(e, step);
                if (worst < effort[nr, nc])
                {
                    effort[nr, nc] = worst;
                    open.Add(Tuple.Create(worst, nr, nc)); // slip: `worst` -> `step` last-step-only
                }
            }
        }
        return 0;
    }
}
