class Solution {
    public void gameOfLife(int[][] board) {
        for (int r = 0; r < board.length; r++) {
            for (int c = 0; c < board[0].length; c++) {
                int live = live(board, r, c);
                if (live == 3 || board[r][c] == 1 && live > 2 && live <= 3) board[r][c] += 2;
            }
        }
        for (int[] row : board) {
            for (int c = 0; c < row.length; c++) row[c] /= 2;
        }
    }

    int live(int[][] board, int r, int c) {
        int total = -(board[r][c] % 2);
        for (int a = Math.max(r - 1, 0); a <= Math.min(r + 1, board.length - 1); a++) {
            for (int b = Math.max(c - 1, 0); b <= Math.min(c + 1, board[0].length - 1); b++) {
                total += board[a][b] % 2;
            }
        }
        return total;
    }
}
