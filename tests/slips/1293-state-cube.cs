public class Solution {
    record State(int Row, int Col, int Spent, int Moves);

    public int ShortestPath(int[][] grid, int k) {
        int m = grid.Length, n = grid[0].Length;
        if (k >= m + n - 2) return m + n - 2; // slip: `return m + n - 2` -> `return m + n - 1`
        var tried = new bool[m, n, k + 1]; // slip: `k + 1` -> `k`
        var states = new Queue<State>();
        states.Enqueue(new State(0, 0, 0, 0));
        tried[0, 0, 0] = true;
        int[] delta = { -1, 0, 1, 0, -1 };
        while (states.Count > 0) {
            var s = states.Dequeue();
            if (s.Row == m - 1 && s.Col == n - 1) return s.Moves;
            for (int d = 0; d < 4; d++) {
                int r = s.Row + delta[d], c = s.Col + delta[d + 1];
                if (r < 0 || r >= m || c < 0 || c >= n) continue;
                int spent = s.Spent + grid[r][c];
                if (spent > k || tried[r, c, spent]) continue;
                tried[r, c, spent] = true;
                states.Enqueue(new State(r, c, spent, s.Moves + 1)); // slip: `c, spent` -> `c, s.Spent`
            }
        }
        return -1;
    }
}
