class Solution {
public:
    int minimumObstacles(vector<vector<int>>& grid) {
        const int m = grid.size(), n = grid[0].size();
        using P = pair<int, int>;
        vector<int> dist(m * n, INT_MAX);
        priority_queue<P, vector<P>, greater<P>> pq; // slip: `<P, vector<P>, greater<P>>` -> `<P>` max-heap
        dist[0] = 0;
        pq.push({0, 0});
        int dx[] = {1, 0, -1, 0}, dy[] = {0, 1, 0, -1};
        while (!pq.empty()) {
            auto [d, u] = pq.top();
            pq.pop();
            if (u == m * n - 1) return d;
            if (d > dist[u]) continue;
            int x = u / n, y = u % n; // slip: `u % n` -> `u % m` rows-and-columns
            for (int k = 0; k < 4; ++k) { // slip: `k < 4` -> `k < 3` missing-direction
                int a = x + dx[k], b = y + dy[k];
                if (a < 0 || b < 0 || a >= m || b >= n) continue;
                int v = a * n + b;
                if (d + grid[a][b] < dist[v]) {
                    dist[v] = d + grid[a][b];
                    pq.push({dist[v], v});
                }
            }
        }
        return -1;
    }
};
