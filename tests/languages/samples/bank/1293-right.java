class Solution {
    public int shortestPath(int[][] grid, int k) {
        int m = grid.length, n = grid[0].length;
        int[] turn = { 0, 1, 0, -1, 0 };
        int[][] best = new int[m][n];
        Queue<int[]> queue = new ArrayDeque<>();
        queue.add(new int[] { 0, 0, k + 1, 0 });
        while (!queue.isEmpty()) {
            int[] at = queue.poll();
            if (at[0] == m - 1 && at[1] == n - 1) return at[3];
            for (int d = 0; d < 4; d++) {
                int r = at[0] + turn[d], c = at[1] + turn[d + 1];
                if (r < 0 || c < 0 || r >= m || c >= n) continue;
                int lives = at[2] - grid[r][c];
                if (lives <= best[r][c]) continue;
                best[r][c] = lives;
                queue.add(new int[] { r, c, lives, at[3] + 1 });
            }
        }
        return -1;
    }
}
