class Solution {
    public int shortestPathBinaryMatrix(int[][] grid) {
        int n = grid.length;
        if (grid[0][0] == 1 || grid[n - 1][n - 1] == 1) { // slip: `||` -> `&&` blocked-start
            return -1;
        }

        boolean[][] visited = new boolean[n][n];
        Deque<int[]> queue = new ArrayDeque<>();
        queue.offer(new int[] {0, 0, 1});
        visited[0][0] = true;

        while (!queue.isEmpty()) {
            int[] cell = queue.poll();
            int row = cell[0], col = cell[1], length = cell[2];
            if (row == n - 1 && col == n - 1) {
                return length;
            }
            for (int dr = -1; dr <= 1; dr++) {
                for (int dc = -1; dc <= 1; dc++) { // slip: `dc = -1` -> `dc = 0` missing-direction
                    int nextRow = row + dr;
                    int nextCol = col + dc;
                    if (nextRow < 0 || nextRow >= n || nextCol < 0 || nextCol >= n) continue;
                    if (visited[nextRow][nextCol] || grid[nextRow][nextCol] != 0) continue;
                    visited[nextRow][nextCol] = true;
                    queue.offer(new int[] {nextRow, nextCol, length + 1}); // slip: `offer` -> `push` depth-first
                }
            }
        }
        return -1;
    }
}
