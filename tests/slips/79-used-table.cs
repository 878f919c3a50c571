public class Solution {
    public bool Exist(char[][] board, string word) {
        bool[,] used = new bool[board.Length, board[0].Length];
        for (int i = 0; i < board.Length; i++) {
            for (int j = 0; j < board[i].Length; j++) {
                if (Match(board, word, used, i, j, 0)) return true;
            }
        }
        return false;
    }

    private bool Match(char[][] board, string word, bool[,] used, int i, int j, int pos) {
        if (pos == word.Length) return true; // slip: `word.Length` -> `word.Length - 1`
        if (i < 0 || i >= board.Length) return false;
        if (j < 0 || j >= board[0].Length) return false;
        if (used[i, j] || board[i][j] != word[pos]) return false; // slip: `used[i, j] || ` -> `` reuses-cell

        used[i, j] = true;
        bool ok = Match(board, word, used, i + 1, j, pos + 1)
            || Match(board, word, used, i - 1, j, pos + 1) // slip: `i - 1, j,` -> `i - 1, j - 1,` missing-direction extra-direction
            || Match(board, word, used, i, j + 1, pos + 1)
            || Match(board, word, used, i, j - 1, pos + 1);
        used[i, j] = false;
        return ok;
    }
}
