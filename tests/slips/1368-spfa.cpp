class Solution {
public:
    int minCost(vector<vector<int>>& grid) {
        const int dx[] = {0, 0, 0, 1, -1}, dy[] = {0, 1, -1, 0, 0};
        int n = grid.size(), m = grid[0].size();
        vector<vector<int>> cost(n, vector<int>(m, 1e9));
        vector<vector<char>> inq(n, vector<char>(m, 0));
        queue<pair<int, int>> q;
        cost[0][0] = 0; // slip: delete
        q.emplace(0, 0);
        while (!q.empty()) {
            auto [x, y] = q.front();
            q.pop();
            inq[x][y] = 0; // slip: delete
            for (int s = 1; s <= 4; s++) { // slip: `<=` -> `<`
                int a = x + dx[s], b = y + dy[s];
                if (a < 0 || b < 0 || a >= n || b >= m) continue;
                int offer = cost[x][y] + (grid[x][y] != s);
                if (offer >= cost[a][b]) continue;
                cost[a][b] = offer;
                if (!inq[a][b]) {
                    inq[a][b] = 1;
                    q.emplace(a, b);
                }
            }
        }
        return cost[n - 1][m - 1];
    }
};
