class Solution {
    private static final int[][] MOVES = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};

    public boolean exist(char[][] board, String word) {
        char[] letters = word.toCharArray();
        int width = board[0].length;
        boolean found = false;
        for (int id = 0; id < board.length * width && !found; id++) { // slip: ` && !found` -> ``
            found = walk(board, letters, id / width, id % width, 0, 0L);
        }
        return found;
    }

    private boolean walk(char[][] board, char[] letters, int r, int c, int pos, long used) {
        if (r < 0 || c < 0 || r >= board.length || c >= board[0].length) return false;
        long bit = 1L << (r * board[0].length + c); // slip: `board[0].length` -> `board.length`
        if ((used & bit) != 0 || board[r][c] != letters[pos]) return false;
        if (pos == letters.length - 1) return true;
        for (int[] move : MOVES) {
            if (walk(board, letters, r + move[0], c + move[1], pos + 1, used | bit)) { // slip: `used | bit` -> `bit`
                return true;
            }
        }
        return false;
    }
}
