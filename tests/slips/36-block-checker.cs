public class Solution {
    public bool IsValidSudoku(char[][] board) {
        for (int i = 0; i < 9; i++) {
            if (HasRepeat(board, i, 0, 1, 9)) return false;
            if (HasRepeat(board, 0, i, 9, 1)) return false; // slip: `0, i, 9, 1` -> `i, 0, 1, 9`
            if (HasRepeat(board, i / 3 * 3, i % 3 * 3, 3, 3)) return false; // slip: `i % 3 * 3` -> `i % 3`
        }
        return true;
    }

    private bool HasRepeat(char[][] board, int top, int left, int height, int width) {
        var digits = new HashSet<char>();
        for (int r = top; r < top + height; r++) {
            for (int c = left; c < left + width; c++) { // slip: `left + width` -> `width`
                if (board[r][c] == '.') continue;
                if (!digits.Add(board[r][c])) return true;
            }
        }
        return false;
    }
}
