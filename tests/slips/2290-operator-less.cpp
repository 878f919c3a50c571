class Solution {
    struct Step {
        int removed, row, col;
        bool operator<(const Step& other) const {
            return removed > other.removed; // slip: `>` -> `<`
        }
    };

public:
    int minimumObstacles(vector<vector<int>>& grid) {
        int rows = grid.size();
        int cols = grid[0].size();
        priority_queue<Step> open;
        open.push({0, 0, 0});
        grid[0][0] = -1;
        const pair<int, int> moves[] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
        while (!open.empty()) {
            Step s = open.top();
            open.pop();
            if (s.row == rows - 1 && s.col == cols - 1) // slip: `&&` -> `||`
                return s.removed;
            for (const auto& mv : moves) {
                int r = s.row + mv.first;
                int c = s.col + mv.second;
                if (r < 0 || r >= rows || c < 0 || c >= cols) continue;
                if (grid[r][c] == -1) continue;
                open.push({s.removed + grid[r][c], r, c}); // slip: `grid[r][c]` -> `grid[s.row][s.col]`
                grid[r][c] = -1;
            }
        }
        return -1;
    }
};
