class Solution {
    public int minimumEffortPath(int[][] heights) {
        int rows = heights.length, cols = heights[0].length;
        int[][] effort = new int[rows][cols];
        for (int[] row : effort) {
            Arrays.fill(row, Integer.MAX_VALUE);
        }
        effort[0][0] = 0; // slip: delete
        PriorityQueue<int[]> open = new PriorityQueue<>(Comparator.comparingInt(e -> e[2]));
        open.offer(new int[] {0, 0, 0});
        int[] delta = {0, -1, 0, 1, 0};

        while (!open.isEmpty()) {
            int[] top = open.poll();
            int r = top[0], c = top[1];
            if (top[2] > effort[r][c]) continue;
            for (int i = 0; i < 4; i++) {
                int nr = r + delta[i], nc = c + delta[i + 1];
                if (nr < 0 || nc < 0 || nr >= rows || nc >= cols) continue;
                int climb = Math.abs(heights[nr][nc] - heights[r][c]); // slip: `Math.abs` -> ``
                int worst = Math.max(top[2], climb);
                if (worst < effort[nr][nc]) { // slip: `<` -> `<=`
                    effort[nr][nc] = worst;
                    open.offer(new int[] {nr, nc, worst});
                }
            }
        }
        return effort[rows - 1][cols - 1];
    }
}
