public class Solution {
    public bool IsValidSudoku(char[][] board) {
        var inRow = new HashSet<char>();
        var inCol = new HashSet<char>();
        var inBox = new HashSet<char>();
        for (int i = 0; i < 9; i++) {
            inRow.Clear();
            inCol.Clear();
            inBox.Clear(); // slip: delete
            for (int j = 0; j < 9; j++) {
                char a = board[i][j];
                char b = board[j][i]; // slip: `[j][i]` -> `[i][j]`
                int boxRow = 3 * (i / 3) + j / 3;
                int boxCol = 3 * (i % 3) + j % 3; // slip: `i % 3` -> `i / 3`
                char c = board[boxRow][boxCol];
                if (a != '.' && !inRow.Add(a)) return false;
                if (b != '.' && !inCol.Add(b)) return false;
                if (c != '.' && !inBox.Add(c)) return false;
            }
        }
        return true;
    }
}
