class Solution {
public:
    int minPathSum(vector<vector<int>>& grid) {
        int n = grid[0].size();
        vector<int> cost(n);
        partial_sum(grid[0].begin(), grid[0].end(), cost.begin());
        for (size_t i = 1; i < grid.size(); ++i) { // slip: `i = 1` -> `i = 0`
            const auto& row = grid[i];
            cost[0] += row[0]; // slip: `+=` -> `=`
            for (int j = 1; j < n; ++j) {
                cost[j] = row[j] + min(cost[j], cost[j - 1]); // slip: `cost[j - 1]` -> `row[j - 1]`
            }
        }
        return cost.back();
    }
};
