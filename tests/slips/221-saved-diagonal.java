class Solution {
    public int maximalSquare(char[][] matrix) {
        int rows = matrix.length;
        int cols = matrix[0].length;
        int[] side = new int[cols + 1];
        int maxSide = 0;

        for (int i = 0; i < rows; i++) {
            int diagonal = 0;
            for (int j = 1; j <= cols; j++) { // slip: `<=` -> `<` skips-edge
                int above = side[j];
                if (matrix[i][j - 1] == '1') {
                    side[j] = Math.min(diagonal, Math.min(above, side[j - 1])) + 1;
                    maxSide = Math.max(maxSide, side[j]);
                } else {
                    side[j] = 0; // slip: delete stale-value
                }
                diagonal = above; // slip: `above` -> `side[j]` missing-neighbour
            }
        }
        return maxSide * maxSide;
    }
}
