class Solution {
    public int maximalSquare(char[][] matrix) {
        int m = matrix.length, n = matrix[0].length;
        int[][] side = new int[m][n];
        int longest = 0;
        for (int i = 0; i < m; i++) {
            for (int j = 0; j < n; j++) {
                if (matrix[i][j] != '1') continue;
                if (i == 0 || j == 0) {
                    side[i][j] = 1; // slip: `= 1` -> `= matrix[i][j]`
                } else {
                    side[i][j] = 1 + smallest(side[i - 1][j], side[i][j - 1], side[i - 1][j - 1]);
                }
                longest = Math.max(longest, side[i][j]);
            }
        }
        return longest * longest; // slip: `longest * longest` -> `longest ^ 2`
    }

    private int smallest(int a, int b, int c) {
        return Math.min(a, Math.min(b, c)); // slip: `Math.min(b` -> `Math.max(b`
    }
}
