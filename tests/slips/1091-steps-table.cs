public class Solution {
    public int ShortestPathBinaryMatrix(int[][] grid) {
        int last = grid.Length - 1;
        if (grid[0][0] == 1) return -1; // slip: delete
        var steps = new int[last + 1, last + 1];
        var pending = new Queue<int[]>();
        steps[0, 0] = 1;
        pending.Enqueue(new[] { 0, 0 });
        while (pending.TryDequeue(out var p)) {
            for (int r = Math.Max(0, p[0] - 1); r <= Math.Min(last, p[0] + 1); r++) {
                for (int c = Math.Max(0, p[1] - 1); c <= Math.Min(last, p[1] + 1); c++) { // slip: `p[1] + 1` -> `p[0] + 1`
                    if (grid[r][c] == 1 || steps[r, c] > 0) continue;
                    steps[r, c] = steps[p[0], p[1]] + 1;
                    pending.Enqueue(new[] { r, c });
                }
            }
        }
        return steps[last, last] > 0 ? steps[last, last] : -1; // slip: `> 0` -> `> 1`
    }
}
