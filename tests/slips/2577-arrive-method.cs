public class Solution {
    public int MinimumTime(int[][] grid) {
        if (Math.Min(grid[0][1], grid[1][0]) > 1) return -1; // slip: `Min` -> `Max`
        int m = grid.Length, n = grid[0].Length;
        var reached = new bool[m, n];
        var agenda = new PriorityQueue<(int, int, int), int>();
        agenda.Enqueue((0, 0, 0), 0);
        reached[0, 0] = true;
        (int, int)[] moves = { (1, 0), (0, 1), (-1, 0), (0, -1) };

        while (agenda.Count > 0) {
            var (r, c, now) = agenda.Dequeue();
            if (r == m - 1 && c == n - 1) return now;
            foreach (var (dr, dc) in moves) {
                int y = r + dr, x = c + dc;
                if (y < 0 || x < 0 || y >= m || x >= n || reached[y, x]) continue;
                reached[y, x] = true;
                int then = Arrive(now, grid[y][x]);
                agenda.Enqueue((y, x, then), then); // slip: `), then)` -> `), now)`
            }
        }
        return -1;
    }

    private static int Arrive(int now, int opens) {
        if (opens <= now + 1) return now + 1;
        return (opens - now) % 2 == 1 ? opens : opens + 1; // slip: `(opens - now)` -> `opens`
    }
}
