class Solution {
    static final int[] DX = {0, 0, 1, -1};
    static final int[] DY = {1, -1, 0, 0};

    public int shortestPath(int[][] grid, int k) {
        int m = grid.length;
        int n = grid[0].length;
        if (k >= m + n - 2) {
            return m + n - 2; // slip: `- 2` -> `- 1` counts-cells
        }
        boolean[][][] seen = new boolean[m][n][k + 1];
        Queue<int[]> q = new LinkedList<>();
        q.add(new int[] {0, 0, 0, 0});
        seen[0][0][0] = true;
        while (!q.isEmpty()) {
            int[] s = q.remove();
            int x = s[0], y = s[1], used = s[2], steps = s[3];
            if (x == m - 1 && y == n - 1) {
                return steps;
            }
            for (int i = 0; i < 4; i++) {
                int nx = x + DX[i], ny = y + DY[i];
                if (nx < 0 || nx >= m || ny < 0 || ny >= n) {
                    continue;
                }
                int nowUsed = used + grid[nx][ny];
                if (nowUsed <= k && !seen[nx][ny][nowUsed]) { // slip: `<= k` -> `< k` budget-off-by-one
                    seen[nx][ny][nowUsed] = true;
                    q.add(new int[] {nx, ny, nowUsed, steps + 1}); // slip: `nowUsed` -> `used`
                }
            }
        }
        return -1;
    }
}
