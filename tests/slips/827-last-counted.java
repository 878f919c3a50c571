class Solution {
    private static final int[][] SIDES = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};

    public int largestIsland(int[][] grid) {
        int n = grid.length;
        int[] area = new int[n * n + 2];
        int label = 2, best = 0; // slip: `label = 2` -> `label = 1`
        Deque<int[]> stack = new ArrayDeque<>();
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < n; j++) {
                if (grid[i][j] != 1) continue;
                grid[i][j] = label;
                stack.push(new int[]{i, j});
                while (!stack.isEmpty()) {
                    int[] cell = stack.pop();
                    area[label]++;
                    for (int[] s : SIDES) {
                        int r = cell[0] + s[0], c = cell[1] + s[1];
                        if (valueAt(grid, r, c) == 1) {
                            grid[r][c] = label;
                            stack.push(new int[]{r, c});
                        }
                    }
                }
                best = Math.max(best, area[label]);
                label++; // slip: delete
            }
        }
        int[] countedFor = new int[label];
        Arrays.fill(countedFor, -1);
        for (int id = 0; id < n * n; id++) {
            if (grid[id / n][id % n] != 0) continue;
            int total = 1; // slip: `1` -> `0`
            for (int[] s : SIDES) {
                int other = valueAt(grid, id / n + s[0], id % n + s[1]);
                if (countedFor[other] != id) {
                    countedFor[other] = id;
                    total += area[other];
                }
            }
            best = Math.max(best, total);
        }
        return best;
    }

    private int valueAt(int[][] grid, int r, int c) {
        return r < 0 || c < 0 || r >= grid.length || c >= grid.length ? 0 : grid[r][c];
    }
}
