class Solution {
public:
    void gameOfLife(vector<vector<int>>& board) {
        int rows = board.size(), cols = board[0].size();
        vector<vector<int>> around(rows + 2, vector<int>(cols + 2, 0));
        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < cols; c++) {
                if (!board[r][c]) continue;
                for (int dr : {-1, 0, 1})
                    for (int dc : {-1, 0, 1})
                        if (dr != 0 || dc != 0) // slip: `||` -> `&&`
                            around[r + 1 + dr][c + 1 + dc]++;
            }
        }
        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < cols; c++) {
                int live = around[r + 1][c + 1]; // slip: `[r + 1][c + 1]` -> `[r][c]`
                int& cell = board[r][c]; // slip: `int&` -> `int`
                cell = live == 3 || (live == 2 && cell == 1);
            }
        }
    }
};
