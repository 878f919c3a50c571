public class Solution {
    public int ShortestBridge(int[][] grid) {
        int n = grid.Length;
        int[] turn = { -1, 0, 1, 0, -1 };
        var land = new Queue<(int, int, int)>();
        var sea = new Queue<(int, int, int)>();

        int startRow = Array.FindIndex(grid, row => row.Contains(1));
        int startCol = Array.IndexOf(grid[startRow], 1); // slip: `grid[startRow]` -> `grid[0]`
        land.Enqueue((startRow, startCol, 0));
        grid[startRow][startCol] = -1;

        while (land.Count > 0 || sea.Count > 0) { // slip: `||` -> `&&`
            var (r, c, flips) = land.Count > 0 ? land.Dequeue() : sea.Dequeue();
            for (int k = 0; k < 4; k++) {
                int nr = r + turn[k], nc = c + turn[k + 1];
                if (nr < 0 || nc < 0 || nr >= n || nc >= n || grid[nr][nc] == -1) continue;
                if (grid[nr][nc] == 0) {
                    sea.Enqueue((nr, nc, flips + 1));
                } else if (flips > 0) { // slip: `> 0` -> `> 1`
                    return flips;
                } else {
                    land.Enqueue((nr, nc, 0));
                }
                grid[nr][nc] = -1;
            }
        }
        return -1;
    }
}
