class Solution {
    public boolean searchMatrix(int[][] matrix, int target) {
        int last = matrix[0].length - 1;
        int top = 0, bottom = matrix.length - 1;
        while (top < bottom) {
            int mid = (top + bottom) >>> 1;
            if (matrix[mid][last] < target) { // slip: `<` -> `<=`
                top = mid + 1;
            } else {
                bottom = mid; // slip: `mid` -> `mid - 1`
            }
        }

        int[] row = matrix[top];
        int left = 0, right = last;
        while (left <= right) { // slip: `<=` -> `<`
            int mid = (left + right) >>> 1;
            if (row[mid] == target) {
                return true;
            } else if (row[mid] < target) {
                left = mid + 1;
            } else {
                right = mid - 1;
            }
        }
        return false;
    }
}
