class Solution {
    bool touches(const vector<vector<int>>& g, int i, int j, int stamp) {
        if (i > 0 && g[i - 1][j] == stamp) return true;
        if (j > 0 && g[i][j - 1] == stamp) return true; // slip: `j > 0` -> `j > 1`
        if (i + 1 < (int)g.size() && g[i + 1][j] == stamp) return true;
        return j + 1 < (int)g[0].size() && g[i][j + 1] == stamp;
    }

public:
    int orangesRotting(vector<vector<int>>& grid) {
        int fresh = 0;
        for (auto& row : grid) fresh += count(row.begin(), row.end(), 1); // slip: `+=` -> `=`
        int minute = 0;
        while (fresh > 0) {
            int before = fresh;
            for (int i = 0; i < (int)grid.size(); i++) {
                for (int j = 0; j < (int)grid[i].size(); j++) {
                    if (grid[i][j] == 1 && touches(grid, i, j, minute + 2)) {
                        grid[i][j] = minute + 3; // slip: `3` -> `2`
                        fresh--;
                    }
                }
            }
            if (fresh == before) return -1;
            minute++;
        }
        return minute;
    }
};
