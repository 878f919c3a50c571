public class Solution
{
    public int MinimumObstacles(int[][] grid)
    {
        int m = grid.Length, n = grid[0].Length;
        var seen = new bool[m, n];
        var now = new Queue<(int, int)>();
        var later = new Queue<(int, int)>();
        int[] d = { 1, 0, -1, 0, 1 };
        int removed = 0;
        now.Enqueue((0, 0));
        seen[0, 0] = true;
        while (true)
        {
            if (now.Count == 0)
            {
                (now, later) = (later, now); // slip: `(now, later) = (later, now)` -> `now = later`
                removed++;
            }
            var (r, c) = now.Dequeue();
            if (r == m - 1 && c == n - 1) return removed; // slip: `&&` -> `||`
            for (int i = 0; i < 4; i++) // slip: `< 4` -> `< d.Length`
            {
                int x = r + d[i], y = c + d[i + 1];
                if (x < 0 || x >= m || y < 0 || y >= n || seen[x, y]) continue;
                seen[x, y] = true;
                if (grid[x][y] == 0) now.Enqueue((x, y));
                else later.Enqueue((x, y));
            }
        }
    }
}
