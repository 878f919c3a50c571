class Solution {
    private final int[] steps = {0, 1, 0, -1, 0};

    private Integer labelAt(int[][] grid, int r, int c) {
        return r < 0 || c < 0 || r >= grid.length || c >= grid.length ? 0 : grid[r][c];
    }

    private int fill(int[][] grid, int r, int c, int label) {
        if (labelAt(grid, r, c) != 1) return 0;
        grid[r][c] = label;
        int area = 1;
        for (int k = 0; k < 4; k++) area += fill(grid, r + steps[k], c + steps[k + 1], label);
        return area;
    }

    public int largestIsland(int[][] grid) {
        List<Integer> areas = new ArrayList<>(List.of(0, 0));
        for (int r = 0; r < grid.length; r++)
            for (int c = 0; c < grid.length; c++)
                if (grid[r][c] == 1) areas.add(fill(grid, r, c, areas.size()));
        int best = Collections.max(areas);
        for (int r = 0; r < grid.length; r++) {
            for (int c = 0; c < grid.length; c++) {
                if (grid[r][c] != 0) continue;
                Integer[] beside = new Integer[4];
                int area = 1;
                for (int k = 0; k < 4; k++) {
                    beside[k] = labelAt(grid, r + steps[k], c + steps[k + 1]);
                    boolean isNew = true;
                    for (int earlier = 0; earlier < k; earlier++) isNew &= beside[earlier] != beside[k];
                    if (isNew) area += areas.get(beside[k]);
                }
                best = Math.max(best, area);
            }
        }
        return best;
    }
}
