class Solution {
    private static final int[][] DIRS = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};

    public int minimumEffortPath(int[][] heights) {
        int rows = heights.length, cols = heights[0].length;
        boolean[][] inTree = new boolean[rows][cols];
        PriorityQueue<int[]> edges = new PriorityQueue<>(Comparator.comparingInt(e -> e[2])); // slip: `e[2]` -> `e[0]`
        edges.offer(new int[] {0, 0, 0});
        int steepest = 0;
        while (!inTree[rows - 1][cols - 1]) {
            int[] edge = edges.poll();
            int r = edge[0], c = edge[1];
            if (inTree[r][c]) continue;
            inTree[r][c] = true;
            steepest = Math.max(steepest, edge[2]); // slip: `Math.max(steepest, edge[2])` -> `edge[2]`
            for (int[] d : DIRS) {
                int nr = r + d[0], nc = c + d[1];
                if (nr >= 0 && nr < rows && nc >= 0 && nc < cols && !inTree[nr][nc]) { // slip: `nc >= 0` -> `nc > 0`
                    edges.offer(new int[] {nr, nc, Math.abs(heights[nr][nc] - heights[r][c])});
                }
            }
        }
        return steepest;
    }
}
