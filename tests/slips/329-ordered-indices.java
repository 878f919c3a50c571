class Solution {
    public int longestIncreasingPath(int[][] matrix) {
        int rows = matrix.length, cols = matrix[0].length;
        Integer[] order = new Integer[rows * cols];
        for (int i = 0; i < order.length; i++) order[i] = i;
        Arrays.sort(order, Comparator.comparingInt(id -> matrix[id / cols][id % cols])); // slip: delete
        int[][] chain = new int[rows][cols];
        int[][] sides = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
        int longest = 0;
        for (int id : order) {
            int r = id / cols, c = id % cols;
            int below = 0;
            for (int[] s : sides) {
                int y = r + s[0], x = c + s[1];
                if (y < 0 || y == rows || x < 0 || x == cols) continue;
                if (matrix[y][x] < matrix[r][c]) { // slip: `<` -> `<=`
                    below = Math.max(below, chain[y][x]); // slip: `Math.max(below, chain[y][x])` -> `chain[y][x]`
                }
            }
            chain[r][c] = below + 1;
            longest = Math.max(longest, chain[r][c]);
        }
        return longest;
    }
}
