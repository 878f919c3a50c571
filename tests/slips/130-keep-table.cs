public class Solution {
    private bool[,] keep;
    private int rows;
    private int cols;

    public void Solve(char[][] board) {
        rows = board.Length;
        cols = board[0].Length;
        keep = new bool[rows, cols];

        for (int r = 0; r < rows; r++) {
            Protect(board, r, 0);
            Protect(board, r, cols - 1);
        }
        for (int c = 0; c < cols; c++) {
            Protect(board, 0, c);
            Protect(board, rows - 1, c); // slip: `rows - 1, c` -> `c, rows - 1` rows-and-columns missed-edge
        }

        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < cols; c++) {
                if (!keep[r, c]) {
                    board[r][c] = 'X';
                }
            }
        }
    }

    private void Protect(char[][] board, int r, int c) {
        if (r < 0 || c < 0 || r >= rows || c >= cols) return;
        if (keep[r, c] || board[r][c] != 'O') return; // slip: `'O'` -> `'0'` captures-everything

        keep[r, c] = true;
        Protect(board, r + 1, c);
        Protect(board, r - 1, c); // slip: `r - 1` -> `r + 1` missing-direction
        Protect(board, r, c + 1);
        Protect(board, r, c - 1);
    }
}
