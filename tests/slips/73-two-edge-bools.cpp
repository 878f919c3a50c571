class Solution {
public:
    void setZeroes(vector<vector<int>>& a) {
        int m = a.size(), n = a[0].size();
        bool topRow = find(a[0].begin(), a[0].end(), 0) != a[0].end();
        bool leftCol = false;
        for (auto& row : a) {
            leftCol |= row[0] == 0; // slip: `|=` -> `=`
        }
        for (int i = 1; i < m; i++) {
            for (int j = 1; j < n; j++) {
                if (a[i][j] == 0) {
                    a[i][0] = a[0][j] = 0;
                }
            }
        }
        for (int i = 1; i < m; i++) { // slip: `i = 1` -> `i = 0`
            for (int j = 1; j < n; j++) {
                if (!a[i][0] || !a[0][j]) a[i][j] = 0;
            }
        }
        if (topRow) fill(a[0].begin(), a[0].end(), 0);
        if (leftCol) {
            for (auto& row : a) row[0] = 0; // slip: `auto&` -> `auto`
        }
    }
};
