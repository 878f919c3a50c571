class Solution {
    // -1: alive now, dead next.  2: dead now, alive next.
    int liveAround(const vector<vector<int>>& b, int r, int c) {
        int m = b.size(), n = b[0].size();
        int live = 0;
        for (int i = r - 1; i <= r + 1; i++) {
            for (int j = c - 1; j <= c + 1; j++) {
                if (i == r && j == c) continue; // slip: `&&` -> `||`
                if (i < 0 || j < 0 || i >= m || j >= n) continue;
                if (abs(b[i][j]) == 1) live++; // slip: `abs(b[i][j])` -> `b[i][j]`
            }
        }
        return live;
    }

public:
    void gameOfLife(vector<vector<int>>& board) {
        for (int r = 0; r < (int)board.size(); r++) {
            for (int c = 0; c < (int)board[0].size(); c++) {
                int live = liveAround(board, r, c);
                if (board[r][c] == 1 && (live < 2 || live > 3)) {
                    board[r][c] = -1;
                } else if (board[r][c] == 0 && live == 3) {
                    board[r][c] = 2;
                }
            }
        }
        for (auto& row : board) { // slip: `auto&` -> `auto`
            for (int& cell : row) {
                cell = cell > 0 ? 1 : 0;
            }
        }
    }
};
