public class Solution {
    public int MinCost(int[][] grid) {
        int m = grid.Length, n = grid[0].Length;
        int[] rowStep = { 0, 0, 0, 1, -1 };
        int[] colStep = { 0, 1, -1, 0, 0 }; // slip: `1, -1` -> `-1, 1`
        int[] paid = Enumerable.Repeat(int.MaxValue, m * n).ToArray();
        var line = new LinkedList<int>();
        paid[0] = 0;
        line.AddFirst(0);

        while (line.Count != 0) {
            int at = line.First.Value;
            line.RemoveFirst(); // slip: `RemoveFirst` -> `RemoveLast`
            int r = at / n, c = at % n;
            for (int sign = 1; sign <= 4; sign++) { // slip: `<=` -> `<`
                int nr = r + rowStep[sign], nc = c + colStep[sign];
                if (nr < 0 || nr >= m || nc < 0 || nc >= n) continue;
                int fee = grid[r][c] == sign ? 0 : 1;
                int to = nr * n + nc;
                if (paid[at] + fee >= paid[to]) continue;
                paid[to] = paid[at] + fee;
                if (fee == 0) {
                    line.AddFirst(to);
                } else {
                    line.AddLast(to);
                }
            }
        }
        return paid[m * n - 1];
    }
}
