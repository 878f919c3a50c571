class Solution {
    public void rotate(int[][] matrix) {
        turnRing(matrix, 0, matrix.length - 1);
    }

    private void turnRing(int[][] a, int lo, int hi) {
        if (lo >= hi) return;
        for (int k = 0; k < hi - lo; k++) { // slip: `k < hi` -> `k <= hi`
            int saved = a[lo][lo + k];
            a[lo][lo + k] = a[hi - k][lo];
            a[hi - k][lo] = a[hi][hi - k];
            a[hi][hi - k] = a[lo + k][hi]; // slip: `lo + k` -> `k`
            a[lo + k][hi] = saved;
        }
        turnRing(a, lo + 1, hi - 1); // slip: `hi - 1` -> `hi - 2`
    }
}
