class Solution {
    public List<Integer> spiralOrder(int[][] matrix) {
        List<Integer> order = new ArrayList<>();
        int across = matrix[0].length;
        int down = matrix.length - 1; // slip: ` - 1` -> ``
        int row = 0, col = -1;
        int sign = 1;

        while (across > 0) {
            for (int i = 0; i < across; i++) {
                col += sign;
                order.add(matrix[row][col]);
            }
            if (down == 0) break; // slip: delete repeats-middle
            for (int i = 0; i < down; i++) {
                row += sign;
                order.add(matrix[row][col]);
            }
            across--;
            down--;
            sign = -sign; // slip: `-sign` -> `-1`
        }
        return order;
    }
}
