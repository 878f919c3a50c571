public class Solution {
    public void SetZeroes(int[][] matrix) {
        int m = matrix.Length, n = matrix[0].Length;
        var deadColumns = new List<int>();
        for (int j = 0; j < n; j++) {
            for (int i = 0; i < m; i++) { // slip: `i < m` -> `i < n`
                if (matrix[i][j] == 0) {
                    deadColumns.Add(j); // slip: `Add(j)` -> `Add(i)`
                    break;
                }
            }
        }
        foreach (int[] row in matrix) {
            if (Array.IndexOf(row, 0) >= 0) { // slip: `>= 0` -> `> 0`
                Array.Fill(row, 0);
                continue;
            }
            foreach (int j in deadColumns) row[j] = 0;
        }
    }
}
