public class Solution {
    private static (int, int) Follow(int r, int c, int sign) => sign switch {
        1 => (r, c + 1),
        2 => (r, c - 1),
        3 => (r + 1, c),
        _ => (r - 1, c),
    };

    public int MinCost(int[][] grid) {
        int m = grid.Length, n = grid[0].Length;
        var paid = new Dictionary<(int, int), int> { [(0, 0)] = 0 };
        var open = new PriorityQueue<(int, int), int>();
        open.Enqueue((0, 0), 0);
        while (open.TryDequeue(out var cell, out int cost)) {
            if (cost > paid[cell]) continue; // slip: `>` -> `>=`
            var (r, c) = cell;
            foreach (int sign in Enumerable.Range(1, 4)) { // slip: `Range(1, 4)` -> `Range(0, 4)`
                var (nr, nc) = Follow(r, c, sign);
                if (nr < 0 || nr >= m || nc < 0 || nc >= n) continue;
                int total = cost + (grid[r][c] == sign ? 0 : 1); // slip: `grid[r][c]` -> `grid[nr][nc]`
                if (total < paid.GetValueOrDefault((nr, nc), int.MaxValue)) {
                    paid[(nr, nc)] = total;
                    open.Enqueue((nr, nc), total);
                }
            }
        }
        return paid[(m - 1, n - 1)];
    }
}
