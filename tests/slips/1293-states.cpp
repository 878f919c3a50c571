class Solution {
    struct State { int r, c, used; };

public:
    int shortestPath(vector<vector<int>>& grid, int k) {
        int m = grid.size(), n = grid[0].size();
        if (k >= m + n - 2) return m + n - 2; // slip: `return m + n - 2` -> `return m + n - 1` counts-cells miscounted-start

        vector<vector<vector<char>>> vis(m, vector<vector<char>>(n, vector<char>(k + 1, 0)));
        const int dir[4][2] = {{0, 1}, {1, 0}, {0, -1}, {-1, 0}};
        queue<State> q;
        q.push({0, 0, 0});
        vis[0][0][0] = 1;

        for (int steps = 0; !q.empty(); steps++) {
            for (int sz = q.size(); sz > 0; sz--) {
                State s = q.front();
                q.pop();
                if (s.r == m - 1 && s.c == n - 1) return steps;
                for (auto& d : dir) {
                    int r = s.r + d[0], c = s.c + d[1];
                    if (r < 0 || c < 0 || r >= m || c >= n) continue;
                    int used = s.used + grid[r][c];
                    if (used > k || vis[r][c][used]) continue;
                    vis[r][c][used] = 1;
                    q.push({r, c, used}); // slip: `used` -> `s.used` through-walls stale-value
                }
            }
        }
        return -1;
    }
};
