class Solution {
    private static final int[][] MOVES = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
    private char[][] board;
    private char[] letters;
    private boolean[][] onPath;

    public boolean exist(char[][] board, String word) {
        this.board = board; // slip: `this.board` -> `board`
        letters = word.toCharArray();
        onPath = new boolean[board.length][board[0].length];
        for (int r = 0; r < board.length; r++) {
            for (int c = 0; c < board[0].length; c++) {
                if (trace(r, c, 0)) return true;
            }
        }
        return false;
    }

    private boolean trace(int r, int c, int pos) {
        if (board[r][c] != letters[pos]) return false;
        if (pos == letters.length - 1) return true;
        onPath[r][c] = true;
        for (int[] move : MOVES) {
            int nr = r + move[0], nc = c + move[1];
            if (nr < 0 || nr >= board.length || nc < 0 || nc >= board[0].length) continue;
            if (!onPath[nr][nc] && trace(nr, nc, pos + 1)) return true; // slip: `pos + 1` -> `++pos`
        }
        onPath[r][c] = false; // slip: delete
        return false;
    }
}
