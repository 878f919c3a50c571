class Solution {
public:
    void gameOfLife(vector<vector<int>>& board) {
        const int m = board.size(), n = board[0].size();
        const auto old = board; // slip: `auto old` -> `auto& old`
        for (int i = 0; i < m; i++) {
            // live cells in each column of the three rows around i, shifted by one
            vector<int> column(n + 2, 0);
            for (int j = 0; j < n; j++) {
                column[j + 1] = old[i][j];
                if (i > 0) column[j + 1] += old[i - 1][j];
                if (i + 1 < m) column[j + 1] += old[i + 1][j]; // slip: `+=` -> `=`
            }
            for (int j = 0; j < n; j++) {
                int around = column[j] + column[j + 1] + column[j + 2] - old[i][j];
                if (around < 2 || around > 3) board[i][j] = 0; // slip: `around < 2` -> `around <= 2`
                else if (around == 3) board[i][j] = 1;
            }
        }
    }
};
