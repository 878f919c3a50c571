class Solution {
public:
    int shortestPathBinaryMatrix(vector<vector<int>>& grid) {
        int n = grid.size();
        if (grid[0][0]) return -1;
        queue<pair<int, int>> waiting;
        waiting.push({0, 0});
        grid[0][0] = 1;
        while (!waiting.empty()) {
            auto& [r, c] = waiting.front();
            waiting.pop();
            int cells = grid[r][c];
            if (r == n - 1 && c == n - 1) return cells;
            for (int y = max(r - 1, 0); y < min(r + 2, n); y++)
                for (int x = max(c - 1, 0); x < min(c + 2, n); x++)
                    if (grid[y][x] == 0) {
                        grid[y][x] = cells + 1;
                        waiting.push({y, x});
                    }
        }
        return -1;
    }
};
