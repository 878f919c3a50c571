class Solution {
    public boolean isValidSudoku(char[][] board) {
        for (int row = 0; row < 9; row++) {
            for (int col = 0; col < 9; col++) {
                char digit = board[row][col];
                if (digit == '.') continue;
                board[row][col] = '.'; // slip: delete
                if (!canPlace(board, row, col, digit)) return false;
                board[row][col] = digit;
            }
        }
        return true;
    }

    private boolean canPlace(char[][] board, int row, int col, char digit) {
        int boxRow = row - row % 3;
        int boxCol = col - col % 3; // slip: `col - col % 3` -> `col / 3`
        for (int k = 0; k < 9; k++) {
            if (board[row][k] == digit) return false;
            if (board[k][col] == digit) return false; // slip: `[k][col]` -> `[col][k]`
            if (board[boxRow + k / 3][boxCol + k % 3] == digit) return false;
        }
        return true;
    }
}
