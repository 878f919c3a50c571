public class Solution
{
    class Edge
    {
        public int From, To, Gap;
    }

    int[] parent;

    int Find(int x)
    {
        while (parent[x] != x) // slip: `while` -> `if`
        {
            parent[x] = parent[parent[x]];
            x = parent[x];
        }
        return x;
    }

    public int MinimumEffortPath(int[][] heights)
    {
        int m = heights.Length, n = heights[0].Length;
        parent = Enumerable.Range(0, m * n).ToArray();
        var edges = new List<Edge>();
        for (int i = 0; i < m; i++)
        {
            for (int j = 0; j < n; j++)
            {
                int id = i * n + j;
                if (i > 0) edges.Add(new Edge { From = id, To = id - n, Gap = Math.Abs(heights[i][j] - heights[i - 1][j]) });
                if (j > 0) edges.Add(new Edge { From = id, To = id - 1, Gap = Math.Abs(heights[i][j] - heights[i][j - 1]) });
            }
        }
        edges.Sort((a, b) => a.Gap.CompareTo(b.Gap));
        foreach (var e in edges)
        {
            parent[Find(e.From)] = Find(e.To); // slip: `Find(e.From)` -> `e.From`
            if (Find(0) == Find(m * n - 1)) return e.Gap;
        }
        return 0; // slip: `0` -> `-1`
    }
}
