class Solution {
    public boolean searchMatrix(int[][] matrix, int target) {
        int first = 0, last = matrix.length - 1;
        while (first < last) {
            int probe = (first + last + 1) / 2; // slip: ` + 1` -> ``
            if (matrix[probe][0] <= target) { // slip: `<=` -> `<`
                first = probe;
            } else {
                last = probe - 1;
            }
        }
        int at = Arrays.binarySearch(matrix[first], target);
        return at >= 0; // slip: `at >= 0` -> `at != -1`
    }
}
