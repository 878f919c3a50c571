class Solution {
    private final int[][] dirs = {{1, 0}, {-1, 0}, {0, 1}, {0, -1}};
    private int n;

    public int largestIsland(int[][] grid) {
        n = grid.length;
        List<Integer> sizes = new ArrayList<>(List.of(0, 0));
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < n; c++) {
                if (grid[r][c] == 1) {
                    sizes.add(label(grid, r, c, sizes.size()));
                }
            }
        }
        int best = Collections.max(sizes); // slip: `Collections.max(sizes)` -> `0`
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < n; c++) {
                if (grid[r][c] != 0) continue;
                Set<Integer> counted = new HashSet<>();
                int joined = 1;
                for (int[] d : dirs) {
                    int x = r + d[0], y = c + d[1];
                    if (inside(x, y) && counted.add(grid[x][y])) { // slip: `counted.add(` -> `!counted.contains(`
                        joined += sizes.get(grid[x][y]);
                    }
                }
                best = Math.max(best, joined);
            }
        }
        return best;
    }

    private int label(int[][] grid, int r, int c, int id) {
        Deque<int[]> stack = new ArrayDeque<>();
        stack.push(new int[] {r, c});
        grid[r][c] = id;
        int size = 0; // slip: `0` -> `1`
        while (!stack.isEmpty()) {
            int[] top = stack.pop();
            size++;
            for (int[] d : dirs) {
                int x = top[0] + d[0], y = top[1] + d[1];
                if (inside(x, y) && grid[x][y] == 1) {
                    grid[x][y] = id;
                    stack.push(new int[] {x, y});
                }
            }
        }
        return size;
    }

    private boolean inside(int r, int c) {
        return r >= 0 && c >= 0 && r < n && c < n;
    }
}
