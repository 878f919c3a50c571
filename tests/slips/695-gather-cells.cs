public class Solution {
    private static readonly int[] Dx = { -1, 0, 1, 0 };
    private static readonly int[] Dy = { 0, 1, 0, -1 };

    public int MaxAreaOfIsland(int[][] grid) {
        var areas = new List<int> { 0 }; // slip: ` { 0 }` -> `()`
        for (int i = 0; i < grid.Length; i++) {
            for (int j = 0; j < grid[i].Length; j++) {
                if (grid[i][j] == 1) areas.Add(Gather(grid, i, j).Count);
            }
        }
        return areas.Max();
    }

    private List<(int X, int Y)> Gather(int[][] grid, int i, int j) {
        var island = new List<(int X, int Y)> { (i, j) };
        grid[i][j] = 0; // slip: delete
        for (int head = 0; head < island.Count; head++) {
            for (int d = 0; d < 4; d++) {
                int x = island[head].X + Dx[d];
                int y = island[head].Y + Dy[d]; // slip: `Dy` -> `Dx`
                if (x >= 0 && x < grid.Length && y >= 0 && y < grid[0].Length && grid[x][y] == 1) {
                    grid[x][y] = 0;
                    island.Add((x, y));
                }
            }
        }
        return island;
    }
}
