class Solution {
public:
    int maximalSquare(vector<vector<char>>& matrix) {
        int R = matrix.size(), C = matrix[0].size();
        vector<vector<int>> pre(R + 1, vector<int>(C + 1));
        int k = 0;
        for (int i = 1; i <= R; i++) {
            for (int j = 1; j <= C; j++) {
                int one = matrix[i - 1][j - 1] - '0';
                pre[i][j] = one + pre[i - 1][j] + pre[i][j - 1] - pre[i - 1][j - 1];
                int t = k + 1;
                if (i < t || j < t) continue; // slip: `j < t` -> `j <= t`
                int ones = pre[i][j] - pre[i - t][j] - pre[i][j - t] + pre[i - t][j - t]; // slip: `+ pre` -> `- pre`
                if (ones == t * t) k = t;
            }
        }
        return k * k; // slip: `k * k` -> `k`
    }
};
