public class Solution {
    public void GameOfLife(int[][] board) {
        int[][] before = board.Select(row => row.ToArray()).ToArray(); // slip: `.Select(row => row.ToArray())` -> ``
        for (int i = 0; i < board.Length; i++) {
            for (int j = 0; j < board[i].Length; j++) {
                int alive = Around(before, i, j);
                board[i][j] = alive switch {
                    3 => 1,
                    2 => before[i][j], // slip: `before[i][j]` -> `1`
                    _ => 0
                };
            }
        }
    }

    private int Around(int[][] cells, int i, int j) {
        int sum = 0;
        for (int y = i - 1; y <= i + 1; y++) {
            for (int x = j - 1; x <= j + 1; x++) {
                if (y == i && x == j) continue; // slip: `&&` -> `||`
                if (y >= 0 && y < cells.Length && x >= 0 && x < cells[0].Length) {
                    sum += cells[y][x];
                }
            }
        }
        return sum;
    }
}
