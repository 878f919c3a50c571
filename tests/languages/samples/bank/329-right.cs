public class Solution {
    private int[,] memo;

    public int LongestIncreasingPath(int[][] matrix) {
        memo = new int[matrix.Length, matrix[0].Length];
        int best = 0;
        for (int r = 0; r < matrix.Length; r++)
            for (int c = 0; c < matrix[0].Length; c++)
                best = Math.Max(best, Climb(matrix, r, c, -1));
        return best;
    }

    private int Climb(int[][] matrix, int r, int c, int below) {
        if (r < 0 || c < 0 || r >= matrix.Length || c >= matrix[0].Length) return 0;
        int here = matrix[r][c];
        if (here <= below) return 0;
        if (memo[r, c] > 0) return memo[r, c];
        int upright = Math.Max(Climb(matrix, r + 1, c, here), Climb(matrix, r - 1, c, here));
        int across = Math.Max(Climb(matrix, r, c + 1, here), Climb(matrix, r, c - 1, here));
        return memo[r, c] = 1 + Math.Max(upright, across);
    }
}
