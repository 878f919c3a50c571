class Solution {
public:
    int minCost(vector<vector<int>>& grid) {
        function<int(int)> walk = [&](int depth) { return walk(depth + 1) / grid[0][0] + 1; };
        return walk(0);
    }
};
