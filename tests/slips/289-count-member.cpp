class Solution {
    int liveAround(const vector<vector<int>>& old, int r, int c) {
        int m = old.size(), n = old[0].size();
        int live = 0;
        for (int i = r - 1; i <= r + 1; i++) {
            for (int j = c - 1; j <= c + 1; j++) { // slip: `<=` -> `<`
                if (i == r && j == c) continue;
                if (i < 0 || j < 0 || i >= m || j >= n) continue;
                live += old[i][j];
            }
        }
        return live;
    }

public:
    void gameOfLife(vector<vector<int>>& board) {
        const auto old = board; // slip: `auto` -> `auto&`
        for (int r = 0; r < (int)board.size(); r++) {
            for (int c = 0; c < (int)board[0].size(); c++) {
                int live = liveAround(old, r, c);
                if (old[r][c] == 1) {
                    if (live < 2 || live > 3) board[r][c] = 0;
                } else if (live == 3) { // slip: `==` -> `>=`
                    board[r][c] = 1;
                }
            }
        }
    }
};
