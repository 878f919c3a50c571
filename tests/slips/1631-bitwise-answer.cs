public class Solution {
    public int MinimumEffortPath(int[][] heights) {
        if (CanHike(heights, 0)) return 0; // slip: delete
        int tooLow = 0;
        for (int bit = 1 << 19; bit > 0; bit >>= 1) {
            if (!CanHike(heights, tooLow + bit)) tooLow += bit;
        }
        return tooLow + 1;
    }

    private bool CanHike(int[][] h, int effort) {
        int m = h.Length, n = h[0].Length;
        int[] d = { 0, 1, 0, -1, 0 };
        var seen = new bool[m, n];
        var queue = new Queue<(int, int)>();
        queue.Enqueue((0, 0));
        seen[0, 0] = true;
        while (queue.Count != 0) {
            var (x, y) = queue.Dequeue();
            for (int k = 0; k < 4; k++) {
                int nx = x + d[k], ny = y + d[k + 1];
                if (nx < 0 || nx == m || ny < 0 || ny == n || seen[nx, ny]) continue;
                if (Math.Abs(h[nx][ny] - h[x][y]) > effort) continue; // slip: `continue` -> `break`
                seen[nx, ny] = true;
                queue.Enqueue((nx, ny)); // slip: `(nx, ny)` -> `(x, y)`
            }
        }
        return seen[m - 1, n - 1];
    }
}
