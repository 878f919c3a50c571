public class Solution {
    public int MaxAreaOfIsland(int[][] grid) {
        var counted = new HashSet<(int, int)>();
        var areas = new List<int> { 0 };
        for (int y = 0; y < grid.Length; y++) {
            for (int x = 0; x < grid[y].Length; x++) {
                int area = 0;
                Count(grid, counted, y, x, ref area); // slip: `y, x` -> `x, y`
                areas.Add(area);
            }
        }
        return areas.Max();
    }

    private static void Count(int[][] grid, HashSet<(int, int)> counted, int y, int x, ref int area) {
        if (y < 0 || y == grid.Length || x < 0 || x == grid[y].Length) return;
        if (grid[y][x] == 0 || !counted.Add((y, x))) return; // slip: `Add` -> `Contains`
        area++;
        for (int d = -1; d <= 1; d += 2) { // slip: `d <= 1` -> `d < 1`
            Count(grid, counted, y + d, x, ref area);
            Count(grid, counted, y, x + d, ref area);
        }
    }
}
