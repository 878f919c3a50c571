public class Solution {
    static int best = int.MaxValue;

    public int MinCost(int[][] grid) {
        Walk(grid, new Dictionary<(int, int), int>(), 0, 0, 0);
        return best;
    }

    void Walk(int[][] grid, Dictionary<(int, int), int> seen, int r, int c, int cost) {
        if (r < 0 || c < 0 || r == grid.Length || c == grid[0].Length) return;
        if (seen.TryGetValue((r, c), out var known) && known <= cost) return;
        seen[(r, c)] = cost;
        if (r == grid.Length - 1 && c == grid[0].Length - 1) best = Math.Min(best, cost);
        int[] down = { 0, 0, 1, -1 }, right = { 1, -1, 0, 0 };
        for (int d = 0; d < 4; d++) Walk(grid, seen, r + down[d], c + right[d], cost + (grid[r][c] == d + 1 ? 0 : 1));
    }
}
