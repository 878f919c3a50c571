class Solution {
public:
    int minCost(vector<vector<int>>& grid) { cout << "about to look\n";
        return grid[grid.size()][0];
    }
};
