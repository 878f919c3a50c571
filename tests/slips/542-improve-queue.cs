public class Solution {
    public int[][] UpdateMatrix(int[][] mat) {
        int m = mat.Length, n = mat[0].Length;
        var dist = new int[m][];
        var queue = new Queue<(int, int)>();
        for (int i = 0; i < m; i++) {
            dist[i] = new int[n];
            Array.Fill(dist[i], m + n); // slip: `m + n` -> `m`
            for (int j = 0; j < n; j++) {
                if (mat[i][j] == 0) {
                    dist[i][j] = 0;
                    queue.Enqueue((i, j));
                }
            }
        }

        void Improve(int i, int j, int d) {
            if (i < 0 || i >= m || j < 0 || j >= n || dist[i][j] <= d) return;
            dist[i][j] = d;
            queue.Enqueue((i, j)); // slip: delete
        }

        while (queue.Count != 0) {
            var (r, c) = queue.Dequeue();
            int next = dist[r][c] + 1;
            Improve(r - 1, c, next);
            Improve(r + 1, c, next);
            Improve(r, c - 1, next);
            Improve(r, c + 1, next);
        }
        return dist; // slip: `dist` -> `mat`
    }
}
