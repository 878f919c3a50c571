class Solution {
public:
    int shortestPathBinaryMatrix(vector<vector<int>>& g) {
        int n = g.size();
        if (g[0][0] == 1) return -1; // slip: delete
        queue<pair<int, int>> q;
        q.emplace(0, 0);
        g[0][0] = 1;
        for (int len = 1; !q.empty(); ++len) {
            int width = q.size();
            for (int s = 0; s < width; ++s) { // slip: `width` -> `q.size()`
                auto [r, c] = q.front();
                q.pop();
                if (r == n - 1 && c == n - 1) return len;
                for (int i = max(r - 1, 0); i <= min(r + 1, n - 1); ++i) {
                    for (int j = max(c - 1, 0); j <= min(c + 1, n - 1); ++j) { // slip: `j <= min` -> `j < min`
                        if (g[i][j]) continue;
                        g[i][j] = 1;
                        q.emplace(i, j);
                    }
                }
            }
        }
        return -1;
    }
};
