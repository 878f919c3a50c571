public class Solution {
    public int MinimumTime(int[][] grid) {
        if (Math.Min(grid[0][1], grid[1][0]) > 1) return -1; // slip: `Min` -> `Max`
        int h = grid.Length, w = grid[0].Length;
        var booked = new bool[h, w];
        var agenda = new PriorityQueue<(int, int), int>();
        agenda.Enqueue((0, 0), 0);
        booked[0, 0] = true;
        while (agenda.TryDequeue(out var cell, out int now)) {
            var (r, c) = cell;
            if (r == h - 1 && c == w - 1) return now;
            foreach (var (y, x) in new[] { (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1) }) {
                if (y < 0 || x < 0 || y >= h || x >= w || booked[y, x]) continue;
                int arrive = Math.Max(now + 1, grid[y][x]); // slip: `grid[y][x]` -> `grid[y][x] + 1`
                if (arrive % 2 != (y + x) % 2) arrive++; // slip: `(y + x)` -> `(r + c)`
                booked[y, x] = true;
                agenda.Enqueue((y, x), arrive);
            }
        }
        return -1;
    }
}
