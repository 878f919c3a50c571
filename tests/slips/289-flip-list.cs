public class Solution {
    public void GameOfLife(int[][] board) {
        var flips = new List<(int Row, int Col)>();

        for (int i = 0; i < board.Length; i++) {
            for (int j = 0; j < board[i].Length; j++) {
                int live = LiveNeighbors(board, i, j);
                bool alive = board[i][j] == 1;
                if (alive && (live < 2 || live > 3)) { // slip: `live < 2` -> `live <= 2` wrong-threshold
                    flips.Add((i, j));
                } else if (!alive && live == 3) { // slip: `!alive && ` -> `` wrong-threshold
                    flips.Add((i, j));
                }
            }
        }

        foreach (var cell in flips) {
            board[cell.Row][cell.Col] ^= 1;
        }
    }

    private int LiveNeighbors(int[][] board, int row, int col) {
        int count = 0;
        for (int i = row - 1; i <= row + 1; i++) {
            for (int j = col - 1; j <= col + 1; j++) {
                if (i == row && j == col) continue; // slip: `&&` -> `||` missing-direction
                if (i < 0 || j < 0 || i >= board.Length || j >= board[0].Length) continue;
                count += board[i][j];
            }
        }
        return count;
    }
}
