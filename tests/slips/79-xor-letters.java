class Solution {
    public boolean exist(char[][] board, String word) {
        char[] letters = word.toCharArray();
        for (int y = 0; y < board.length; y++) {
            for (int x = 0; x < board[y].length; x++) { // slip: `board[y].length` -> `board.length`
                if (match(board, y, x, letters, 0)) return true;
            }
        }
        return false;
    }

    private final int[] turn = {0, 1, 0, -1, 0};

    private boolean match(char[][] board, int y, int x, char[] letters, int pos) {
        if (pos == letters.length) return true;
        if (y < 0 || x < 0 || y == board.length || x == board[0].length) return false;
        if (board[y][x] != letters[pos]) return false;
        board[y][x] ^= 256;
        boolean ok = false;
        for (int d = 0; d < 4 && !ok; d++) { // slip: ` && !ok;` -> `;`
            ok = match(board, y + turn[d], x + turn[d + 1], letters, pos + 1); // slip: `pos + 1` -> `pos++`
        }
        board[y][x] ^= 256;
        return ok;
    }
}
