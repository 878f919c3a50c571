public class Solution {
    public void SetZeroes(int[][] matrix) {
        int height = matrix.Length, width = matrix[0].Length;
        bool wipeTop = matrix[0].Contains(0);
        bool wipeLeft = matrix.Any(row => row[0] == 0); // slip: `Any` -> `All`

        for (int y = 1; y < height; y++) {
            for (int x = 1; x < width; x++) {
                if (matrix[y][x] != 0) continue;
                matrix[y][0] = 0;
                matrix[0][x] = 0;
            }
        }
        for (int x = 1; x < width; x++) { // slip: `x = 1` -> `x = 0`
            if (matrix[0][x] == 0) WipeColumn(matrix, x);
        }
        for (int y = 1; y < height; y++) {
            if (matrix[y][0] == 0) Array.Fill(matrix[y], 0);
        }
        if (wipeTop) Array.Fill(matrix[0], 0);
        if (wipeLeft) WipeColumn(matrix, 0); // slip: `if (` -> `else if (`
    }

    private static void WipeColumn(int[][] matrix, int x) {
        foreach (var row in matrix) {
            row[x] = 0;
        }
    }
}
