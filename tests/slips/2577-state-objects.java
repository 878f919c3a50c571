class Solution {
    private static class State {
        final int row, col, time;

        State(int row, int col, int time) {
            this.row = row;
            this.col = col;
            this.time = time;
        }
    }

    private static final int[][] MOVES = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}};

    public int minimumTime(int[][] grid) {
        if (Math.min(grid[0][1], grid[1][0]) > 1) { // slip: `> 1` -> `>= 1`
            return -1;
        }
        int m = grid.length, n = grid[0].length;
        boolean[][] settled = new boolean[m][n];
        PriorityQueue<State> heap = new PriorityQueue<>((a, b) -> a.time - b.time); // slip: `a.time - b.time` -> `b.time - a.time` max-heap wrong-frontier
        heap.offer(new State(0, 0, 0));

        while (!heap.isEmpty()) {
            State s = heap.poll();
            if (s.row == m - 1 && s.col == n - 1) {
                return s.time;
            }
            if (settled[s.row][s.col]) {
                continue;
            }
            settled[s.row][s.col] = true;
            for (int[] move : MOVES) {
                int r = s.row + move[0], c = s.col + move[1];
                if (r < 0 || r >= m || c < 0 || c >= n || settled[r][c]) {
                    continue;
                }
                int arrive = s.time + 1;
                if (arrive < grid[r][c]) {
                    arrive = grid[r][c] + (grid[r][c] - arrive) % 2; // slip: `- arrive` -> `- s.time` wrong-parity
                }
                heap.offer(new State(r, c, arrive));
            }
        }
        return -1;
    }
}
