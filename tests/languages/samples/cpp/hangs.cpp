class Solution {
public:
    int minCost(vector<vector<int>>& grid) {
        cout << "about to spin\n";
        for (volatile bool spinning = true; spinning;) {}
        return 0;
    }
};
