public class Solution {
    static readonly int[] RowStep = { 0, 0, 0, 1, -1 };
    static readonly int[] ColStep = { 0, 1, -1, 0, 0 };

    public int MinCost(int[][] grid) {
        int rows = grid.Length, cols = grid[0].Length;
        var closed = new bool[rows * cols];
        var now = new Stack<int>();
        now.Push(0);
        for (int cost = 0; now.Count > 0; cost++) {
            var later = new Stack<int>();
            while (now.Count > 0) {
                int id = now.Pop();
                if (closed[id]) continue;
                closed[id] = true;
                if (id == rows * cols - 1) return cost;
                int r = id / cols, c = id % cols;
                for (int sign = 1; sign <= 4; sign++) { // slip: `<= 4` -> `< 4`
                    int nr = r + RowStep[sign], nc = c + ColStep[sign];
                    if (nr < 0 || nr >= rows || nc < 0 || nc >= cols) continue;
                    var target = grid[r][c] == sign ? now : later; // slip: `grid[r][c]` -> `grid[nr][nc]`
                    target.Push(nr * cols + nc);
                }
            }
            now = later; // slip: delete
        }
        return -1;
    }
}
