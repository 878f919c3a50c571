class Solution {
    public int shortestPath(int[][] grid, int k) {
        int m = grid.length, n = grid[0].length;
        if (k >= m + n - 2) return m + n - 2; // slip: `return m + n - 2` -> `return m + n - 1`
        boolean[][][] seen = new boolean[m][n][k + 1];
        int[][] dirs = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
        Queue<int[]> q = new LinkedList<>();
        q.offer(new int[] {0, 0, k});
        seen[0][0][k] = true;
        int steps = 0;
        while (!q.isEmpty()) {
            for (int size = q.size(); size > 0; size--) {
                int[] state = q.poll();
                if (state[0] == m - 1 && state[1] == n - 1) return steps;
                for (int[] dir : dirs) {
                    int r = state[0] + dir[0], c = state[1] + dir[1];
                    if (r < 0 || c < 0 || r >= m || c >= n) continue;
                    int quota = state[2] - grid[r][c]; // slip: `state[2]` -> `k`
                    if (quota >= 0 && !seen[r][c][quota]) { // slip: `>=` -> `>`
                        seen[r][c][quota] = true;
                        q.offer(new int[] {r, c, quota});
                    }
                }
            }
            steps++;
        }
        return -1;
    }
}
