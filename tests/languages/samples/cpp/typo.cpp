class Solution {
public:
    int minCost(vector<vector<int>>& grid) {
        return rowz;
    }
};
