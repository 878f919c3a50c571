public class Solution
{
    private int[] parent;
    private int[] size;

    public int LargestIsland(int[][] grid)
    {
        int n = grid.Length;
        parent = Enumerable.Range(0, n * n).ToArray();
        size = Enumerable.Repeat(1, n * n).ToArray();
        for (int r = 0; r < n; r++)
        {
            for (int c = 0; c < n; c++)
            {
                if (grid[r][c] == 0) continue;
                if (r > 0 && grid[r - 1][c] == 1) Join(r * n + c, (r - 1) * n + c);
                if (c > 0 && grid[r][c - 1] == 1) Join(r * n + c, r * n + c - 1);
            }
        }
        int best = size.Max();
        for (int r = 0; r < n; r++)
        {
            for (int c = 0; c < n; c++)
            {
                if (grid[r][c] == 1) continue;
                var roots = new List<int>();
                foreach (var (x, y) in new[] { (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1) })
                {
                    if (x >= 0 && y >= 0 && x < n && y < n && grid[x][y] == 1)
                        roots.Add(Find(x * n + y)); // slip: `Find(x * n + y)` -> `x * n + y`
                }
                best = Math.Max(best, 1 + roots.Distinct().Sum(root => size[root])); // slip: `1 + ` -> ``
            }
        }
        return best;
    }

    private int Find(int x) => parent[x] == x ? x : parent[x] = Find(parent[x]);

    private void Join(int a, int b)
    {
        a = Find(a);
        b = Find(b);
        if (a == b) return; // slip: delete
        if (size[a] < size[b]) (a, b) = (b, a);
        parent[b] = a;
        size[a] += size[b];
    }
}
