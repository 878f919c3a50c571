class Solution {
    public boolean searchMatrix(int[][] matrix, int target) {
        int edge = matrix[0].length - 1; // slip: `matrix[0]` -> `matrix`
        for (int[] line : matrix) {
            while (edge >= 0 && line[edge] > target) { // slip: `while` -> `if`
                edge--;
            }
            if (edge < 0) { // slip: `<` -> `<=`
                break;
            }
            if (line[edge] == target) {
                return true;
            }
        }
        return false;
    }
}
