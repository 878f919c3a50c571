class Solution {
    private static final int[] STEP = {0, 1, 0, -1, 0};

    public void solve(char[][] board) {
        int h = board.length, w = board[0].length;
        boolean[][] met = new boolean[h][w];
        for (int i = 0; i < h; i++) {
            for (int j = 0; j < w; j++) {
                if (board[i][j] != 'O' || met[i][j]) continue;
                List<int[]> region = new ArrayList<>();
                region.add(new int[] {i, j});
                met[i][j] = true;
                boolean leaks = false;
                for (int p = 0; p < region.size(); p++) {
                    int y = region.get(p)[0], x = region.get(p)[1];
                    leaks |= y == 0 || x == 0 || y == h - 1 || x == w - 1; // slip: `|=` -> `=`
                    for (int d = 0; d < 4; d++) {
                        int ny = y + STEP[d], nx = x + STEP[d + 1]; // slip: `x + STEP` -> `j + STEP`
                        if (ny < 0 || nx < 0 || ny >= h || nx >= w) continue;
                        if (met[ny][nx] || board[ny][nx] != 'O') continue;
                        met[ny][nx] = true; // slip: delete
                        region.add(new int[] {ny, nx});
                    }
                }
                if (!leaks) {
                    for (int[] cell : region) board[cell[0]][cell[1]] = 'X';
                }
            }
        }
    }
}
