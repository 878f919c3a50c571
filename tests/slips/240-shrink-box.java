class Solution {
    public boolean searchMatrix(int[][] matrix, int target) {
        int top = 0, bottom = matrix.length - 1;
        int left = 0, right = matrix[0].length - 1; // slip: `matrix[0].length` -> `matrix.length`
        while (top <= bottom && left <= right) { // slip: `left <= right` -> `left < right`
            int upperRight = matrix[top][right];
            int lowerLeft = matrix[bottom][left];
            if (upperRight == target || lowerLeft == target) {
                return true;
            }
            if (upperRight > target) right--;
            else top++;
            if (lowerLeft > target) bottom--; // slip: `>` -> `<`
            else left++;
        }
        return false;
    }
}
