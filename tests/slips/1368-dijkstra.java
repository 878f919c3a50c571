class Solution {
    // indexed by the sign: right, left, down, up
    static final int[] DR = {0, 0, 0, 1, -1};
    static final int[] DC = {0, 1, -1, 0, 0};

    public int minCost(int[][] grid) {
        int rows = grid.length, cols = grid[0].length;
        int[][] cheapest = new int[rows][cols];
        for (int[] line : cheapest) Arrays.fill(line, Integer.MAX_VALUE);
        cheapest[0][0] = 0;
        PriorityQueue<int[]> pq = new PriorityQueue<>((a, b) -> a[0] - b[0]); // slip: `a[0] - b[0]` -> `b[0] - a[0]` max-heap wrong-frontier
        pq.add(new int[]{0, 0, 0});

        while (!pq.isEmpty()) {
            int[] top = pq.remove();
            int cost = top[0], r = top[1], c = top[2];
            if (r == rows - 1 && c == cols - 1) return cost;
            if (cost > cheapest[r][c]) continue;
            for (int sign = 1; sign <= 4; sign++) { // slip: `sign <= 4` -> `sign < 4` missing-direction
                int nr = r + DR[sign], nc = c + DC[sign];
                if (nr < 0 || nr >= rows || nc < 0 || nc >= cols) continue;
                int next = cost + (grid[r][c] == sign ? 0 : 1);
                if (next < cheapest[nr][nc]) {
                    cheapest[nr][nc] = next;
                    pq.add(new int[]{next, nr, nc});
                }
            }
        }
        return -1;
    }
}
