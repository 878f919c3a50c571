class Solution {
public:
    int minPathSum(vector<vector<int>>& grid) {
        int m = grid.size(), n = grid[0].size();
        vector<int> best(n + 1, INT_MAX); // slip: `INT_MAX` -> `0`
        best[n - 1] = 0;
        for (int i = m - 1; i >= 0; --i) { // slip: `>=` -> `>`
            for (int j = n - 1; j >= 0; --j) {
                best[j] = grid[i][j] + min(best[j], best[j + 1]);
            }
        }
        return best.front(); // slip: `front` -> `back`
    }
};
