void gameOfLife(int** board, int boardSize, int* boardColSize) {
    int w = boardColSize[0];
    for (int i = 0; i < boardSize; i++) {
        for (int j = 0; j < w; j++) {
            if (board[i][j] % 10 == 0) continue; // slip: ` % 10` -> ``
            for (int a = i - 1; a <= i + 1; a++) {
                for (int b = j - 1; b <= j + 1; b++) { // slip: `<=` -> `<`
                    if (a == i && b == j) continue; // slip: `&&` -> `||`
                    if (a >= 0 && a < boardSize && b >= 0 && b < w)
                        board[a][b] += 10;
                }
            }
        }
    }
    for (int i = 0; i < boardSize; i++) {
        for (int j = 0; j < w; j++) {
            int near = board[i][j] / 10, alive = board[i][j] % 10;
            board[i][j] = near == 3 || (alive && near == 2);
        }
    }
}
