class Solution {
    int rows, cols;

    void rescue(vector<vector<char>>& board, int r, int c) {
        if (r < 0 || r >= rows || c < 0 || c >= cols) return;
        if (board[r][c] != 'O') return; // slip: `!= 'O'` -> `== 'X'`
        board[r][c] = 'S';
        rescue(board, r - 1, c);
        rescue(board, r + 1, c);
        rescue(board, r, c - 1);
        rescue(board, r, c + 1);
    }

public:
    void solve(vector<vector<char>>& board) {
        rows = board.size();
        cols = board[0].size();
        for (int r = 0; r < rows; r++) {
            rescue(board, r, 0);
            rescue(board, r, cols - 1);
        }
        for (int c = 0; c < cols; c++) { // slip: `c < cols` -> `c < rows` rows-and-columns missed-edge
            rescue(board, 0, c);
            rescue(board, rows - 1, c);
        }
        for (auto& line : board) { // slip: `auto&` -> `auto` not-in-place
            for (char& cell : line) {
                cell = (cell == 'S') ? 'O' : 'X';
            }
        }
    }
};
