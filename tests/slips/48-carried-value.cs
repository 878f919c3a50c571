public class Solution {
    public void Rotate(int[][] matrix) {
        int last = matrix.Length - 1;
        for (int ring = 0; ring < matrix.Length / 2; ring++) {
            for (int start = ring; start < last - ring; start++) { // slip: `start = ring` -> `start = 0`
                int r = ring, c = start;
                int carried = matrix[r][c];
                for (int turn = 0; turn < 4; turn++) { // slip: `4` -> `3`
                    int oldRow = r;
                    r = c;
                    c = last - oldRow; // slip: `oldRow` -> `r`
                    int displaced = matrix[r][c];
                    matrix[r][c] = carried;
                    carried = displaced;
                }
            }
        }
    }
}
