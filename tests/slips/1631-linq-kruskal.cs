public class Solution {
    public int MinimumEffortPath(int[][] heights) {
        int rows = heights.Length, cols = heights[0].Length;
        var steps = new List<(int Gap, int A, int B)>();
        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < cols; c++) {
                int id = r * cols + c;
                if (c + 1 < cols) steps.Add((Math.Abs(heights[r][c] - heights[r][c + 1]), id, id + 1));
                if (r + 1 < rows) steps.Add((Math.Abs(heights[r][c] - heights[r + 1][c]), id, id + cols)); // slip: `id + cols` -> `id + rows`
            }
        }
        int[] boss = Enumerable.Range(0, rows * cols).ToArray();
        int Find(int x) => boss[x] == x ? x : boss[x] = Find(boss[x]);

        foreach (var step in steps.OrderBy(s => s.Gap)) {
            int a = Find(step.A), b = Find(step.B);
            boss[a] = b; // slip: `boss[a]` -> `boss[step.A]`
            if (Find(0) == Find(rows * cols - 1)) return step.Gap;
        }
        return 0; // slip: `0` -> `-1`
    }
}
