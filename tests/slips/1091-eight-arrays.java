class Solution {
    private static final int[] DR = {-1, -1, -1, 0, 0, 1, 1, 1};
    private static final int[] DC = {-1, 0, 1, -1, 1, -1, 0, 1}; // slip: `1, -1, 0, 1}` -> `1, 1, 0, 1}`

    public int shortestPathBinaryMatrix(int[][] grid) {
        int n = grid.length;
        if (grid[0][0] != 0 || grid[n - 1][n - 1] != 0) { // slip: `||` -> `&&`
            return -1;
        }
        int[] length = new int[n * n];
        Deque<Integer> queue = new ArrayDeque<>();
        queue.addLast(0);
        length[0] = 1;

        while (!queue.isEmpty()) {
            int cur = queue.pollFirst();
            if (cur == n * n - 1) {
                return length[cur];
            }
            for (int k = 0; k < 8; k++) { // slip: `8` -> `4`
                int r = cur / n + DR[k];
                int c = cur % n + DC[k];
                if (r >= 0 && r < n && c >= 0 && c < n && grid[r][c] == 0 && length[r * n + c] == 0) {
                    length[r * n + c] = length[cur] + 1;
                    queue.addLast(r * n + c);
                }
            }
        }
        return -1;
    }
}
