class Solution {
    private static final int[] DELTA = {0, 1, 0, -1, 0};

    public boolean exist(char[][] board, String word) {
        char[] letters = word.toCharArray();
        boolean[][] onPath = new boolean[board.length][board[0].length];
        for (int i = 0; i < board.length; i++) {
            for (int j = 0; j < board[i].length; j++) {
                if (search(board, letters, onPath, i, j, 0)) return true;
            }
        }
        return false;
    }

    private boolean search(char[][] board, char[] letters, boolean[][] onPath, int i, int j, int pos) {
        if (i < 0 || j < 0 || i >= board.length || j >= board[0].length) return false;
        if (onPath[i][j] || board[i][j] != letters[pos]) return false; // slip: `onPath[i][j] || ` -> ``
        if (pos == letters.length - 1) return true; // slip: `letters.length - 1` -> `letters.length`

        onPath[i][j] = true;
        boolean found = false;
        for (int d = 0; d < 4 && !found; d++) {
            found = search(board, letters, onPath, i + DELTA[d], j + DELTA[d + 1], pos + 1); // slip: `pos + 1` -> `pos++`
        }
        onPath[i][j] = false;
        return found;
    }
}
