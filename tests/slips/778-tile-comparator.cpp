class Solution {
    struct Tile {
        int depth, x, y;
        bool operator<(const Tile& other) const {
            return depth > other.depth; // slip: `>` -> `<`
        }
    };

public:
    int swimInWater(vector<vector<int>>& grid) {
        int n = grid.size();
        static const int step[5] = {-1, 0, 1, 0, -1};
        vector<vector<bool>> queued(n, vector<bool>(n));
        priority_queue<Tile> shore;
        shore.push({grid[0][0], 0, 0}); // slip: `grid[0][0]` -> `0`
        queued[0][0] = true;
        int water = 0;
        while (!shore.empty()) {
            Tile t = shore.top();
            shore.pop();
            water = max(water, t.depth);
            if (t.x == n - 1 && t.y == n - 1) break; // slip: `&&` -> `||`
            for (int d = 0; d < 4; d++) {
                int x = t.x + step[d], y = t.y + step[d + 1];
                if (min(x, y) < 0 || max(x, y) >= n || queued[x][y]) continue;
                queued[x][y] = true;
                shore.push({grid[x][y], x, y});
            }
        }
        return water;
    }
};
