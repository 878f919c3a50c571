class Solution {
    private static final int[] DIRS = {0, 1, 0, -1, 0};

    public int minimumObstacles(int[][] grid) {
        int m = grid.length, n = grid[0].length;
        int[][] removed = new int[m][n];
        for (int[] row : removed) {
            Arrays.fill(row, Integer.MAX_VALUE); // slip: delete
        }
        removed[0][0] = 0;

        Deque<int[]> dq = new ArrayDeque<>();
        dq.addFirst(new int[] {0, 0});
        while (!dq.isEmpty()) {
            int[] p = dq.pollFirst();
            int i = p[0], j = p[1];
            if (i == m - 1 && j == n - 1) break; // slip: `&&` -> `||`
            for (int k = 0; k < 4; k++) {
                int x = i + DIRS[k], y = j + DIRS[k + 1];
                if (x < 0 || y < 0 || x >= m || y >= n) continue;
                int total = removed[i][j] + grid[x][y];
                if (total >= removed[x][y]) continue;
                removed[x][y] = total;
                if (grid[x][y] == 0) { // slip: `== 0` -> `== 1` wrong-end
                    dq.addFirst(new int[] {x, y});
                } else {
                    dq.addLast(new int[] {x, y});
                }
            }
        }
        return removed[m - 1][n - 1];
    }
}
