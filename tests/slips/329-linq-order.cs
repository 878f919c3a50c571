public class Solution {
    public int LongestIncreasingPath(int[][] matrix) {
        int m = matrix.Length, n = matrix[0].Length;
        int[] dr = { 0, 0, 1, -1 };
        int[] dc = { 1, -1, 0, 0 };
        var chain = new int[m * n];
        var order = Enumerable.Range(0, m * n)
            .OrderByDescending(id => matrix[id / n][id % n]); // slip: `OrderByDescending` -> `OrderBy`
        foreach (int id in order) {
            int r = id / n, c = id % n;
            int tail = 0;
            for (int k = 0; k < 4; k++) {
                int nr = r + dr[k], nc = c + dc[k];
                if (nr < 0 || nr >= m || nc < 0 || nc >= n) continue;
                if (matrix[nr][nc] > matrix[r][c]) // slip: `>` -> `>=`
                    tail = Math.Max(tail, chain[nr * n + nc]); // slip: `nr * n` -> `nr * m`
            }
            chain[id] = tail + 1;
        }
        return chain.Max();
    }
}
