int dp[205][205];
const int DR[4] = {0, 0, 1, -1};
const int DC[4] = {1, -1, 0, 0};

class Solution {
public:
    int go(vector<vector<int>>& a, int r, int c) {
        int& res = dp[r][c]; // slip: `int&` -> `int` every-path
        if (res) return res;
        res = 1;
        for (int k = 0; k < 4; k++) {
            int nr = r + DR[k], nc = c + DC[k];
            if (nr < 0 || nc < 0 || nr >= (int)a.size() || nc >= (int)a[0].size()) continue;
            if (a[nr][nc] > a[r][c])
                res = max(res, go(a, nr, nc) + 1); // slip: `max(res, go(a, nr, nc) + 1)` -> `max(res, go(a, nr, nc)) + 1`
        }
        return res;
    }

    int longestIncreasingPath(vector<vector<int>>& matrix) {
        memset(dp, 0, sizeof dp); // slip: delete state-between-calls
        int ans = 0;
        for (int i = 0; i < (int)matrix.size(); i++)
            for (int j = 0; j < (int)matrix[0].size(); j++)
                ans = max(ans, go(matrix, i, j));
        return ans;
    }
};
