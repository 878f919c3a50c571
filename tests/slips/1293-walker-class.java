class Solution {
    static class Walker {
        int row, col, bombs, steps;

        Walker(int row, int col, int bombs, int steps) {
            this.row = row;
            this.col = col;
            this.bombs = bombs; // slip: delete
            this.steps = steps;
        }
    }

    public int shortestPath(int[][] grid, int k) {
        int m = grid.length, n = grid[0].length;
        int[][] most = new int[m][n];
        for (int[] line : most) Arrays.fill(line, -1); // slip: `-1` -> `0`
        int[][] dirs = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};

        Queue<Walker> queue = new LinkedList<>();
        queue.add(new Walker(0, 0, k, 0));
        most[0][0] = k;
        while (!queue.isEmpty()) {
            Walker w = queue.remove();
            if (w.row == m - 1 && w.col == n - 1) return w.steps;
            for (int[] d : dirs) {
                int r = w.row + d[0], c = w.col + d[1];
                if (r < 0 || r == m || c < 0 || c == n) continue;
                int bombs = w.bombs - grid[r][c]; // slip: `w.bombs` -> `k`
                if (bombs > most[r][c]) {
                    most[r][c] = bombs;
                    queue.add(new Walker(r, c, bombs, w.steps + 1));
                }
            }
        }
        return -1;
    }
}
