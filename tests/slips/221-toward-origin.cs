public class Solution {
    public int MaximalSquare(char[][] matrix) {
        int m = matrix.Length, n = matrix[0].Length;
        int[] below = new int[n + 1];
        int maxSide = 0;

        for (int i = m - 1; i >= 0; i--) {
            int[] current = new int[n + 1]; // slip: `new int[n + 1]` -> `below`
            for (int j = n - 1; j >= 0; j--) {
                if (matrix[i][j] == '1') {
                    int smallest = Math.Min(below[j], below[j + 1]);
                    smallest = Math.Min(smallest, current[j + 1]); // slip: delete
                    current[j] = smallest + 1;
                    maxSide = Math.Max(maxSide, current[j]);
                }
            }
            below = current;
        }
        return maxSide * maxSide; // slip: `* maxSide` -> `* 2`
    }
}
