public class Solution {
    public int ShortestPath(int[][] grid, int k) {
        int m = grid.Length, n = grid[0].Length;
        int[] turn = { 0, 1, 0, -1, 0 };
        var best = new int[m, n];
        var queue = new Queue<int[]>();
        queue.Enqueue(new[] { 0, 0, k + 1, 0 });
        while (queue.Count > 0) {
            var at = queue.Dequeue();
            if (at[0] == m - 1 && at[1] == n - 1) return at[3];
            for (int d = 0; d < 4; d++) {
                int r = at[0] + turn[d], c = at[1] + turn[d + 1];
                if (r < 0 || c < 0 || r >= m || c >= n) continue;
                int lives = at[2] - grid[r][c];
                if (lives <= best[r, c]) continue;
                best[r, c] = lives;
                queue.Enqueue(new[] { r, c, lives, at[3] + 1 });
            }
        }
        return -1;
    }
}
