class Solution {
    private final int[] dr = {1, -1, 0, 0};
    private final int[] dc = {0, 0, 1, -1};

    public int shortestDistance(int[][] grid) {
        int m = grid.length, n = grid[0].length;
        int[][] sum = new int[m][n];
        int[][] visitors = new int[m][n];
        int houses = 0;
        for (int r = 0; r < m; r++) {
            for (int c = 0; c < n; c++) {
                if (grid[r][c] == 1) { // slip: `== 1` -> `!= 0`
                    houses++;
                    spread(grid, r, c, sum, visitors);
                }
            }
        }
        int best = Integer.MAX_VALUE;
        for (int r = 0; r < m; r++) {
            for (int c = 0; c < n; c++) {
                if (visitors[r][c] == houses) best = Math.min(best, sum[r][c]); // slip: `== houses` -> `> 0`
            }
        }
        return best == Integer.MAX_VALUE ? -1 : best;
    }

    private void spread(int[][] grid, int sr, int sc, int[][] sum, int[][] visitors) {
        int m = grid.length, n = grid[0].length;
        boolean[][] seen = new boolean[m][n];
        Deque<int[]> queue = new ArrayDeque<>();
        queue.offer(new int[] {sr, sc, 0});
        while (!queue.isEmpty()) {
            int[] cur = queue.poll();
            for (int k = 0; k < 4; k++) {
                int r = cur[0] + dr[k], c = cur[1] + dc[k];
                if (r < 0 || c < 0 || r >= m || c >= n || seen[r][c] || grid[r][c] != 0) continue;
                seen[r][c] = true;
                visitors[r][c]++;
                sum[r][c] += cur[2] + 1;
                queue.offer(new int[] {r, c, cur[2] + 1}); // slip: `offer` -> `push`
            }
        }
    }
}
