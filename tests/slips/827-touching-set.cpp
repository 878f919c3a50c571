class Solution {
    int n;
    int dx[4] = {1, -1, 0, 0};
    int dy[4] = {0, 0, 1, -1};

    bool inside(int x, int y) {
        return x >= 0 && y >= 0 && x < n && y < n;
    }

    int stamp(vector<vector<int>>& g, int x, int y, int id) {
        if (!inside(x, y) || g[x][y] != 1) return 0;
        g[x][y] = id;
        int cells = 1;
        for (int d = 0; d < 4; d++) cells += stamp(g, x + dx[d], y + dy[d], id);
        return cells;
    }

public:
    int largestIsland(vector<vector<int>>& grid) {
        n = grid.size();
        vector<int> area = {0, 0}; // slip: `{0, 0}` -> `{0}`
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < n; j++) {
                if (grid[i][j] == 1) {
                    int id = area.size();
                    area.push_back(stamp(grid, i, j, id));
                }
            }
        }
        int best = *max_element(area.begin(), area.end()); // slip: `*max_element(area.begin(), area.end())` -> `0`
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < n; j++) {
                if (grid[i][j]) continue;
                set<int> touching; // slip: `set` -> `multiset`
                for (int d = 0; d < 4; d++) {
                    if (inside(i + dx[d], j + dy[d])) touching.insert(grid[i + dx[d]][j + dy[d]]);
                }
                int total = 1;
                for (int id : touching) total += area[id];
                best = max(best, total);
            }
        }
        return best;
    }
};
