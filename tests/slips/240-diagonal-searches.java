class Solution {
    public boolean searchMatrix(int[][] matrix, int target) {
        int shorter = Math.min(matrix.length, matrix[0].length); // slip: `Math.min` -> `Math.max`
        for (int d = 0; d < shorter; d++) {
            if (matrix[d][d] > target) break; // slip: `>` -> `>=`
            if (search(matrix, target, d, true) || search(matrix, target, d, false)) {
                return true;
            }
        }
        return false;
    }

    private boolean search(int[][] matrix, int target, int d, boolean across) {
        int lo = d; // slip: `= d` -> `= d + 1`
        int hi = across ? matrix[0].length - 1 : matrix.length - 1;
        while (lo <= hi) {
            int mid = lo + (hi - lo) / 2;
            int value = across ? matrix[d][mid] : matrix[mid][d];
            if (value == target) return true;
            if (value < target) {
                lo = mid + 1;
            } else {
                hi = mid - 1;
            }
        }
        return false;
    }
}
