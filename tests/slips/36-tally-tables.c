bool isValidSudoku(char** board, int boardSize, int* boardColSize) {
    int inRow[9][9] = {0}, inCol[9][9] = {0}, inBox[3][3][9] = {0};
    for (int y = 0; y < boardSize; y++) {
        for (int x = 0; x < boardColSize[y]; x++) {
            char ch = board[y][x];
            if (ch == '.')
                continue; // slip: `continue` -> `break`
            int d = ch - '1';
            inRow[y][d]++;
            inCol[x][d]++; // slip: `[x]` -> `[y]`
            inBox[y / 3][x / 3][d]++;
            if (inRow[y][d] > 1 || inCol[x][d] > 1) // slip: `||` -> `&&`
                return false;
            if (inBox[y / 3][x / 3][d] > 1)
                return false;
        }
    }
    return true;
}
