class Solution {
public:
    int longestIncreasingPath(vector<vector<int>>& matrix) {
        int n = matrix.size(), m = matrix[0].size();
        vector<vector<int>> memo(n, vector<int>(m));
        function<int(int, int, long long)> go = [&](int i, int j, long long from) -> int {
            if (i < 0 || j < 0 || i == n || j == m) return 0;
            if (matrix[i][j] <= from) return 0; // slip: `<=` -> `<`
            int& slot = memo[i][j];
            if (slot) return slot;
            int v = matrix[i][j];
            int vertical = max(go(i - 1, j, v), go(i + 1, j, v));
            int sideways = max(go(i, j - 1, v), go(i, j + 1, v)); // slip: `j - 1` -> `j + 1`
            slot = 1 + max(vertical, sideways);
            return slot;
        };
        int longest = 0;
        for (int i = 0; i < n; ++i)
            for (int j = 0; j < m; ++j)
                longest = max(longest, go(i, j, -1)); // slip: `-1` -> `0`
        return longest;
    }
};
