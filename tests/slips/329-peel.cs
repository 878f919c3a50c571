public class Solution {
    public int LongestIncreasingPath(int[][] matrix) {
        int m = matrix.Length, n = matrix[0].Length;
        var lower = new int[m, n];
        var ready = new Queue<int[]>();
        for (int i = 0; i < m; i++) {
            for (int j = 0; j < n; j++) {
                foreach (var p in Around(i, j, m, n)) {
                    if (matrix[p[0]][p[1]] < matrix[i][j]) lower[i, j]++; // slip: `<` -> `<=` allows-equal
                }
                if (lower[i, j] == 0) ready.Enqueue(new[] { i, j });
            }
        }

        int layers = 0;
        while (ready.Count > 0) {
            layers++;
            for (int left = ready.Count; left > 0; left--) { // slip: `int left = ready.Count; left > 0; left--` -> `int k = 0; k < ready.Count; k++` same-minute
                var cur = ready.Dequeue();
                foreach (var p in Around(cur[0], cur[1], m, n)) {
                    if (matrix[p[0]][p[1]] <= matrix[cur[0]][cur[1]]) continue;
                    if (--lower[p[0], p[1]] == 0) ready.Enqueue(p);
                }
            }
        }
        return layers;
    }

    private static IEnumerable<int[]> Around(int i, int j, int m, int n) {
        if (i > 0) yield return new[] { i - 1, j };
        if (j > 0) yield return new[] { i, j - 1 };
        if (i + 1 < m) yield return new[] { i + 1, j };
        if (j + 1 < n) yield return new[] { i, j + 1 };
    }
}
