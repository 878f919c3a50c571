class Solution {
    public int minimumTime(int[][] grid) {
        if (Math.min(grid[0][1], grid[1][0]) > 1) return -1; // slip: `Math.min` -> `Math.max`
        int m = grid.length, n = grid[0].length;
        boolean[][] done = new boolean[m][n];
        PriorityQueue<int[]> pq = new PriorityQueue<>((a, b) -> a[2] - b[2]); // slip: `a[2] - b[2]` -> `a[0] - b[0]`
        pq.add(new int[] {0, 0, 0});
        int[][] dirs = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
        while (!pq.isEmpty()) {
            int[] top = pq.poll();
            int row = top[0], col = top[1], time = top[2];
            if (row == m - 1 && col == n - 1) return time;
            if (done[row][col]) continue;
            done[row][col] = true;
            for (int[] dir : dirs) {
                int r = row + dir[0], c = col + dir[1];
                if (r < 0 || r >= m || c < 0 || c >= n || done[r][c]) continue;
                int extra = (grid[r][c] - time) % 2 == 0 ? 1 : 0; // slip: `? 1 : 0` -> `? 0 : 1`
                pq.add(new int[] {r, c, Math.max(time + 1, grid[r][c] + extra)});
            }
        }
        return -1;
    }
}
