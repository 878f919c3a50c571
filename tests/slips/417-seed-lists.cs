public class Solution {
    public IList<IList<int>> PacificAtlantic(int[][] heights) {
        int m = heights.Length, n = heights[0].Length;
        var west = new List<(int, int)>();
        var east = new List<(int, int)>();
        for (int i = 0; i < m; i++) {
            west.Add((i, 0));
            east.Add((i, n - 1));
        }
        for (int j = 0; j < n; j++) {
            west.Add((0, j));
            east.Add((m - 1, j)); // slip: `east` -> `west`
        }

        var both = Uphill(heights, west);
        both.IntersectWith(Uphill(heights, east)); // slip: `IntersectWith` -> `Intersect`

        var answer = new List<IList<int>>();
        foreach (var (i, j) in both.OrderBy(cell => cell)) {
            answer.Add(new List<int> { i, j });
        }
        return answer;
    }

    private HashSet<(int, int)> Uphill(int[][] h, List<(int, int)> seeds) {
        var wet = new HashSet<(int, int)>(seeds);
        var queue = new Queue<(int, int)>(wet);
        while (queue.Count > 0) {
            var (i, j) = queue.Dequeue();
            foreach (var (x, y) in new[] { (i + 1, j), (i - 1, j), (i, j + 1), (i, j - 1) }) {
                if (x < 0 || y < 0 || x >= h.Length || y >= h[0].Length) continue;
                if (h[x][y] >= h[i][j] && wet.Add((x, y))) { // slip: `h[x][y] >= h[i][j] && wet.Add((x, y))` -> `wet.Add((x, y)) && h[x][y] >= h[i][j]`
                    queue.Enqueue((x, y));
                }
            }
        }
        return wet;
    }
}
