public class Solution {
    public void Solve(char[][] board) {
        int m = board.Length, n = board[0].Length;
        var pending = new Stack<(int, int)>();

        void Rescue(int r, int c) {
            if (r < 0 || c < 0 || r >= m || c >= n) return;
            if (board[r][c] != 'O') return; // slip: `!= 'O'` -> `== 'X'`
            board[r][c] = '#';
            pending.Push((r, c));
        }

        for (int r = 0; r < m; r++) {
            Rescue(r, 0);
            Rescue(r, n - 1);
        }
        for (int c = 0; c < n; c++) {
            Rescue(0, c);
            Rescue(m - 1, c); // slip: `m - 1` -> `m`
        }
        while (pending.Count > 0) {
            var (y, x) = pending.Pop();
            Rescue(y + 1, x);
            Rescue(y - 1, x);
            Rescue(y, x + 1);
            Rescue(y, x - 1);
        }
        foreach (char[] row in board) {
            for (int c = 0; c < n; c++) {
                row[c] = row[c] == '#' ? 'O' : 'X'; // slip: `'O'` -> `'0'`
            }
        }
    }
}
