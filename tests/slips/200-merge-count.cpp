class Solution {
    vector<int> boss;
    int top(int v) {
        while (boss[v] != v) {
            boss[v] = boss[boss[v]];
            v = boss[v];
        }
        return v;
    }
    bool join(int a, int b) {
        int ra = top(a), rb = top(b);
        if (ra == rb) return false; // slip: delete
        boss[ra] = rb;
        return true;
    }
public:
    int numIslands(vector<vector<char>>& grid) {
        int n = grid.size(), m = grid[0].size(), pieces = 0;
        boss.resize(n * m);
        iota(boss.begin(), boss.end(), 0); // slip: delete
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < m; j++) {
                if (grid[i][j] == '0') continue; // slip: `'0'` -> `0`
                int id = i * m + j;
                pieces++;
                if (i && grid[i - 1][j] == '1') pieces -= join(id, id - m);
                if (j && grid[i][j - 1] == '1') pieces -= join(id, id - 1);
            }
        }
        return pieces;
    }
};
