class Solution {
    public boolean searchMatrix(int[][] matrix, int target) {
        int last = matrix[0].length - 1;
        int top = 0;
        int bottom = matrix.length - 1;
        while (top <= bottom) {
            int mid = top + (bottom - top) / 2;
            if (target > matrix[mid][last]) { // slip: `>` -> `>=`
                top = mid + 1; // slip: `mid + 1` -> `mid`
            } else if (target < matrix[mid][0]) {
                bottom = mid - 1;
            } else {
                return Arrays.binarySearch(matrix[mid], target) >= 0; // slip: `>= 0` -> `!= -1`
            }
        }
        return false;
    }
}
