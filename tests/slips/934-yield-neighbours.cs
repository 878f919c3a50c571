public class Solution {
    int size;

    IEnumerable<(int, int)> Next(int r, int c) {
        if (r > 0) yield return (r - 1, c);
        if (c > 0) yield return (r, c - 1);
        if (r < size - 1) yield return (r + 1, c);
        if (c < size - 1) yield return (r, c + 1);
    }

    public int ShortestBridge(int[][] grid) {
        size = grid.Length;
        int row = Array.FindIndex(grid, line => line.Contains(1));
        int col = Array.IndexOf(grid[row], 1);
        var front = new List<(int, int)> { (row, col) };
        grid[row][col] = -1; // slip: delete
        for (int i = 0; i < front.Count; i++) {
            foreach (var (r, c) in Next(front[i].Item1, front[i].Item2)) {
                if (grid[r][c] != 1) continue;
                grid[r][c] = -1;
                front.Add((r, c));
            }
        }
        for (int planks = 0; front.Count > 0; planks++) { // slip: `planks = 0` -> `planks = 1`
            var wider = new List<(int, int)>();
            foreach (var (y, x) in front) {
                foreach (var (r, c) in Next(y, x)) {
                    if (grid[r][c] == 1) return planks;
                    if (grid[r][c] == -1) continue; // slip: `continue` -> `break`
                    grid[r][c] = -1;
                    wider.Add((r, c));
                }
            }
            front = wider;
        }
        return -1;
    }
}
