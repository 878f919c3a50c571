class Solution {
public:
    int shortestPath(vector<vector<int>>& grid, int k) {
        int m = grid.size(), n = grid[0].size(), turn[] = {0, 1, 0, -1, 0};
        vector<vector<int>> best(m, vector<int>(n, -1));
        queue<array<int, 4>> todo;
        todo.push({0, 0, k, 0});
        while (!todo.empty()) {
            auto [row, col, left, steps] = todo.front();
            todo.pop();
            if (row == m - 1 && col == n - 1) return steps;
            for (int d = 0; d < 4; d++) {
                int r = row + turn[d], c = col + turn[d + 1];
                if (r < 0 || c < 0 || r >= m || c >= n || left - grid[r][c] <= best[r][c]) continue;
                best[r][c] = left - grid[r][c];
                todo.push({r, c, best[r][c], steps + 1});
            }
        }
        return -1;
    }
};
