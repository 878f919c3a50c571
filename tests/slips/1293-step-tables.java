class Solution {
    public int shortestPath(int[][] grid, int k) {
        int m = grid.length, n = grid[0].length;
        // left[i][j]: the most eliminations left on getting there within that many steps
        int[][] left = new int[m][n];
        for (int[] row : left) Arrays.fill(row, -1); // slip: delete
        left[0][0] = k;
        int[] d = {0, 1, 0, -1, 0};
        int steps = 0;
        while (left[m - 1][n - 1] < 0) { // slip: `< 0` -> `<= 0`
            int[][] next = new int[m][];
            for (int i = 0; i < m; i++) next[i] = left[i].clone(); // slip: `.clone()` -> ``
            boolean improved = false;
            for (int i = 0; i < m; i++) {
                for (int j = 0; j < n; j++) {
                    for (int t = 0; t < 4; t++) {
                        int x = i + d[t], y = j + d[t + 1];
                        if (x < 0 || x >= m || y < 0 || y >= n) continue;
                        int offer = left[i][j] - grid[x][y];
                        if (offer > next[x][y]) {
                            next[x][y] = offer;
                            improved = true;
                        }
                    }
                }
            }
            if (!improved) return -1;
            left = next;
            steps++;
        }
        return steps;
    }
}
