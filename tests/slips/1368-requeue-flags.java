class Solution {
    private static final int[][] ARROWS = {{0, 1}, {0, -1}, {1, 0}, {-1, 0}};

    public int minCost(int[][] grid) {
        int m = grid.length, n = grid[0].length;
        int[] changes = new int[m * n];
        boolean[] waiting = new boolean[m * n];
        Arrays.fill(changes, Integer.MAX_VALUE);
        changes[0] = 0; // slip: delete
        Deque<Integer> work = new ArrayDeque<>();
        work.add(0);
        while (!work.isEmpty()) {
            int from = work.pollFirst();
            waiting[from] = false; // slip: delete
            int r = from / n, c = from % n;
            for (int a = 0; a < ARROWS.length; a++) {
                int nr = r + ARROWS[a][0], nc = c + ARROWS[a][1];
                if (nr < 0 || nr >= m || nc < 0 || nc >= n) continue;
                int to = nr * n + nc;
                int total = changes[from] + (grid[r][c] == a + 1 ? 0 : 1); // slip: `0 : 1` -> `1 : 0`
                if (total < changes[to]) {
                    changes[to] = total;
                    if (!waiting[to]) {
                        waiting[to] = true;
                        work.addLast(to);
                    }
                }
            }
        }
        return changes[m * n - 1];
    }
}
