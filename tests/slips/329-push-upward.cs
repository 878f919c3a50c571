public class Solution {
    public int LongestIncreasingPath(int[][] matrix) {
        int rows = matrix.Length, cols = matrix[0].Length;
        var cells = new List<(int Value, int Row, int Col)>();
        var chain = new int[rows, cols];
        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < cols; c++) {
                cells.Add((matrix[r][c], r, c));
                chain[r, c] = 1;
            }
        }
        cells.Sort((a, b) => a.Value.CompareTo(b.Value)); // slip: `a.Value.CompareTo(b.Value)` -> `b.Value.CompareTo(a.Value)`

        int longest = 0;
        foreach (var (value, r, c) in cells) {
            longest = Math.Max(longest, chain[r, c]);
            foreach (var (nr, nc) in new[] { (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1) }) {
                if (nr < 0 || nr == rows || nc < 0 || nc == cols) continue; // slip: `nr < 0` -> `nr <= 0`
                if (matrix[nr][nc] > value) {
                    chain[nr, nc] = Math.Max(chain[nr, nc], chain[r, c] + 1); // slip: `Math.Max(chain[nr, nc], chain[r, c] + 1)` -> `chain[r, c] + 1`
                }
            }
        }
        return longest;
    }
}
