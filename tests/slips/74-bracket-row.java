class Solution {
    public boolean searchMatrix(int[][] matrix, int target) {
        int up = 0, down = matrix.length - 1;
        while (up <= down) {
            int mid = (up + down) >>> 1;
            int[] row = matrix[mid];
            if (target < row[0]) { // slip: `<` -> `<=`
                down = mid - 1;
            } else if (target > row[row.length - 1]) {
                up = mid + 1;
            } else {
                return contains(row, target);
            }
        }
        return false;
    }

    private boolean contains(int[] row, int target) {
        int lo = 0, hi = row.length - 1;
        while (lo <= hi) { // slip: `<=` -> `<`
            int mid = lo + (hi - lo) / 2; // slip: `hi - lo` -> `hi + lo`
            if (row[mid] == target) return true;
            if (row[mid] < target) lo = mid + 1;
            else hi = mid - 1;
        }
        return false;
    }
}
