public class Solution {
    private int n;

    public int SwimInWater(int[][] grid) {
        n = grid.Length;
        int low = grid[0][0], high = n * n - 1; // slip: `grid[0][0]` -> `0` skips-start search-bounds
        while (low < high) {
            int level = (low + high) / 2;
            if (CanCross(grid, level)) high = level; // slip: `high = level` -> `high = level - 1` search-bounds
            else low = level + 1;
        }
        return low;
    }

    private bool CanCross(int[][] grid, int level) {
        var wet = new bool[n, n];
        var stack = new Stack<int[]>();
        stack.Push(new[] { 0, 0 });
        wet[0, 0] = true;
        int[] d = { 1, 0, -1, 0, 1 };
        while (stack.Count > 0) {
            var at = stack.Pop();
            for (int k = 0; k < 4; k++) {
                int r = at[0] + d[k], c = at[1] + d[k + 1];
                if (r < 0 || c < 0 || r >= n || c >= n) continue;
                if (wet[r, c] || grid[r][c] > level) continue;
                wet[r, c] = true;
                stack.Push(new[] { r, c });
            }
        }
        return wet[n - 1, n - 1];
    }
}
