public class Solution {
    public IList<int> SpiralOrder(int[][] matrix) {
        var result = new List<int>();
        int m = matrix.Length, n = matrix[0].Length;
        int layers = (Math.Min(m, n) + 1) / 2; // slip: `(Math.Min(m, n) + 1)` -> `Math.Min(m, n)` skips-middle
        for (int k = 0; k < layers; k++) {
            int lastRow = m - 1 - k;
            int lastCol = n - 1 - k;
            for (int c = k; c <= lastCol; c++)
                result.Add(matrix[k][c]);
            for (int r = k + 1; r <= lastRow; r++)
                result.Add(matrix[r][lastCol]);
            if (lastRow == k || lastCol == k) // slip: ` || lastCol == k` -> `` repeats-middle
                break;
            for (int c = lastCol - 1; c >= k; c--)
                result.Add(matrix[lastRow][c]);
            for (int r = lastRow - 1; r > k; r--) // slip: `r > k` -> `r > 0` repeats-corners
                result.Add(matrix[r][k]);
        }
        return result;
    }
}
