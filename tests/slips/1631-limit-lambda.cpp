class Solution {
public:
    int minimumEffortPath(vector<vector<int>>& h) {
        const int n = h.size(), m = h[0].size();
        const int dx[] = {1, 0, -1, 0}, dy[] = {0, 1, 0, -1};

        auto ok = [&](int lim) {
            vector<vector<char>> vis(n, vector<char>(m, 0));
            queue<pair<int, int>> q;
            q.emplace(0, 0);
            vis[0][0] = 1;
            while (!q.empty()) {
                auto [x, y] = q.front(); q.pop();
                for (int k = 0; k < 4; ++k) {
                    int a = x + dx[k], b = y + dy[k];
                    if (a < 0 || b < 0 || a >= n || b >= m || vis[a][b]) continue;
                    if (abs(h[a][b] - h[x][y]) > lim) continue; // slip: `abs(h[a][b] - h[x][y]) > lim` -> `abs(h[a][b] - h[x][y] > lim)` signed-difference
                    vis[a][b] = 1;
                    q.emplace(a, b);
                }
            }
            return vis[n - 1][m - 1] != 0;
        };

        int lo = 0, hi = 1e6; // slip: `1e6` -> `1e5` search-bounds
        while (lo < hi) {
            int mid = (lo + hi) / 2;
            if (ok(mid)) hi = mid;
            else lo = mid + 1; // slip: `mid + 1` -> `mid` search-bounds
        }
        return lo;
    }
};
