public class Solution {
    public int ShortestBridge(int[][] grid) {
        int n = grid.Length;
        int startRow = Array.FindIndex(grid, row => row.Contains(1));
        Mark(grid, startRow, Array.IndexOf(grid[startRow], 1));

        // Manhattan distance of every cell from the marked island
        var dist = new int[n, n];
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < n; j++) {
                dist[i, j] = grid[i][j] == 2 ? 0 : 2 * n; // slip: `2 * n` -> `n`
                if (i > 0) dist[i, j] = Math.Min(dist[i, j], dist[i - 1, j] + 1);
                if (j > 0) dist[i, j] = Math.Min(dist[i, j], dist[i, j - 1] + 1);
            }
        }
        int nearest = int.MaxValue;
        for (int i = n - 1; i >= 0; i--) {
            for (int j = n - 1; j >= 0; j--) { // slip: `j >= 0` -> `j > 0`
                if (i < n - 1) dist[i, j] = Math.Min(dist[i, j], dist[i + 1, j] + 1);
                if (j < n - 1) dist[i, j] = Math.Min(dist[i, j], dist[i, j + 1] + 1);
                if (grid[i][j] == 1) nearest = Math.Min(nearest, dist[i, j]);
            }
        }
        return nearest - 1; // slip: `nearest - 1` -> `nearest`
    }

    private void Mark(int[][] grid, int i, int j) {
        if (i < 0 || j < 0 || i >= grid.Length || j >= grid.Length || grid[i][j] != 1) return;
        grid[i][j] = 2;
        Mark(grid, i + 1, j);
        Mark(grid, i - 1, j);
        Mark(grid, i, j + 1);
        Mark(grid, i, j - 1);
    }
}
