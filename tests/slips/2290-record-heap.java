class Solution {
    private record Spot(int row, int col, int removed) {}

    public int minimumObstacles(int[][] grid) {
        int m = grid.length, n = grid[0].length;
        int[][] fewest = new int[m][n];
        for (int[] line : fewest) {
            Arrays.fill(line, Integer.MAX_VALUE);
        }
        int[][] moves = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}}; // slip: `, {-1, 0}` -> ``
        PriorityQueue<Spot> heap = new PriorityQueue<>((a, b) -> a.removed() - b.removed()); // slip: `a.removed() - b.removed()` -> `b.removed() - a.removed()`
        heap.offer(new Spot(0, 0, 0));
        fewest[0][0] = 0;

        while (!heap.isEmpty()) {
            Spot spot = heap.poll();
            if (spot.row() == m - 1 && spot.col() == n - 1) {
                break;
            }
            for (int[] move : moves) {
                int r = spot.row() + move[0];
                int c = spot.col() + move[1];
                if (r < 0 || r >= m || c < 0 || c >= n) continue;
                int removed = spot.removed() + grid[r][c]; // slip: `spot.removed() + ` -> ``
                if (removed < fewest[r][c]) {
                    fewest[r][c] = removed;
                    heap.offer(new Spot(r, c, removed));
                }
            }
        }
        return fewest[m - 1][n - 1];
    }
}
