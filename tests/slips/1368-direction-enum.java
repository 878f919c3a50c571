class Solution {
    enum Sign {
        RIGHT(0, 1), LEFT(0, -1), DOWN(1, 0), UP(-1, 0);

        final int dr, dc;

        Sign(int dr, int dc) {
            this.dr = dr;
            this.dc = dc;
        }
    }

    public int minCost(int[][] grid) {
        int m = grid.length, n = grid[0].length;
        int[][] cost = new int[m][n];
        for (int[] row : cost) Arrays.fill(row, Integer.MAX_VALUE);
        cost[0][0] = 0; // slip: delete
        Deque<int[]> deque = new LinkedList<>();
        deque.add(new int[] {0, 0});
        while (!deque.isEmpty()) {
            int[] at = deque.pollFirst();
            for (Sign s : Sign.values()) {
                int r = at[0] + s.dr, c = at[1] + s.dc;
                if (r < 0 || c < 0 || r >= m || c >= n) continue;
                boolean free = grid[at[0]][at[1]] == s.ordinal() + 1; // slip: `s.ordinal() + 1` -> `s.ordinal()`
                int total = cost[at[0]][at[1]] + (free ? 0 : 1);
                if (total >= cost[r][c]) continue; // slip: `>=` -> `>`
                cost[r][c] = total;
                if (free) deque.offerFirst(new int[] {r, c});
                else deque.offerLast(new int[] {r, c});
            }
        }
        return cost[m - 1][n - 1];
    }
}
