public class Solution {
    static readonly (int, int)[] Ways = { (1, 0), (-1, 0), (0, 1), (0, -1) };

    public int ShortestDistance(int[][] grid) {
        int h = grid.Length, w = grid[0].Length, houses = 0;
        var stamp = new int[h, w];
        var travel = new int[h, w];
        for (int i = 0; i < h; i++) {
            for (int j = 0; j < w; j++) {
                if (grid[i][j] != 1) continue; // slip: `!= 1` -> `== 0`
                var open = new Queue<(int, int, int)>();
                open.Enqueue((i, j, 0));
                while (open.Count > 0) {
                    var (y, x, d) = open.Dequeue();
                    foreach (var (dy, dx) in Ways) {
                        int a = y + dy, b = x + dx;
                        if (a < 0 || b < 0 || a >= h || b >= w) continue;
                        if (grid[a][b] != 0 || stamp[a, b] != houses) continue;
                        stamp[a, b]++;
                        travel[a, b] += d + 1; // slip: `+=` -> `=`
                        open.Enqueue((a, b, d + 1));
                    }
                }
                houses++;
            }
        }
        int best = int.MaxValue;
        for (int i = 0; i < h; i++)
            for (int j = 0; j < w; j++)
                if (stamp[i, j] == houses) best = Math.Min(best, travel[i, j]); // slip: `== houses` -> `> 0`
        return best == int.MaxValue ? -1 : best;
    }
}
