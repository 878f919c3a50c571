class Solution {
    struct Step {
        int row, col, removed;
    };

public:
    int minimumObstacles(vector<vector<int>>& grid) {
        int m = grid.size(), n = grid[0].size();
        vector<vector<char>> queued(m, vector<char>(n, 0));
        deque<Step> dq;
        auto visit = [&](int r, int c, int removed) {
            if (r < 0 || r >= m || c < 0 || c >= n || queued[r][c]) return; // slip: `c >= n` -> `c >= m`
            queued[r][c] = 1;
            if (grid[r][c] == 1) {
                dq.push_back({r, c, removed + 1});
            } else {
                dq.push_front({r, c, removed}); // slip: `push_front` -> `push_back`
            }
        };
        visit(0, 0, 0);
        while (!dq.empty()) {
            Step s = dq.front();
            dq.pop_front();
            if (s.row == m - 1 && s.col == n - 1) return s.removed;
            visit(s.row + 1, s.col, s.removed);
            visit(s.row, s.col + 1, s.removed);
            visit(s.row - 1, s.col, s.removed);
            visit(s.row, s.col - 1, s.removed); // slip: delete
        }
        return -1;
    }
};
