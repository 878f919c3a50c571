class Solution {
    private final Queue<int[]> edge = new ArrayDeque<>();
    private boolean[][] visited;

    public int shortestBridge(int[][] grid) {
        int n = grid.length;
        visited = new boolean[n][n];
        search:
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < n; j++) {
                if (grid[i][j] == 1) {
                    collect(grid, i, j);
                    break search; // slip: `break search` -> `break`
                }
            }
        }
        int[][] moves = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
        while (!edge.isEmpty()) {
            int[] cur = edge.poll();
            for (int[] move : moves) {
                int x = cur[0] + move[0];
                int y = cur[1] + move[1];
                if (x < 0 || x >= n || y < 0 || y >= n || visited[x][y]) continue;
                if (grid[x][y] == 1) return cur[2]; // slip: `cur[2]` -> `cur[2] + 1`
                visited[x][y] = true;
                edge.offer(new int[] {x, y, cur[2] + 1});
            }
        }
        return -1;
    }

    private void collect(int[][] grid, int i, int j) {
        if (i < 0 || j < 0 || i >= grid.length || j >= grid.length) return;
        if (visited[i][j] || grid[i][j] == 0) return; // slip: `||` -> `&&`
        visited[i][j] = true;
        edge.offer(new int[] {i, j, 0});
        collect(grid, i + 1, j);
        collect(grid, i - 1, j);
        collect(grid, i, j + 1);
        collect(grid, i, j - 1);
    }
}
