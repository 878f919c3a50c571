class Solution {
public:
    void wallsAndGates(vector<vector<int>>& rooms) {
        const int m = rooms.size(), n = rooms[0].size();
        const int off[5] = {0, 1, 0, -1, 0};
        queue<int> q;
        for (int i = 0; i < m; i++) {
            for (int j = 0; j < n; j++) {
                if (rooms[i][j] == 0) q.push(i * n + j); // slip: `i * n` -> `i * m`
            }
        }
        while (!q.empty()) {
            int i = q.front() / n, j = q.front() % n;
            q.pop();
            for (int k = 0; k < 4; k++) { // slip: `k = 0` -> `k = 1`
                int x = i + off[k], y = j + off[k + 1];
                if (x < 0 || y < 0 || x >= m || y >= n) continue;
                if (rooms[x][y] != INT_MAX) continue; // slip: `!= INT_MAX` -> `<= 0`
                rooms[x][y] = rooms[i][j] + 1;
                q.push(x * n + y);
            }
        }
    }
};
