class Solution {
public:
    void setZeroes(vector<vector<int>>& matrix) {
        int m = matrix.size(), n = matrix[0].size();
        vector<bool> deadCol(n, false);
        for (auto& row : matrix) { // slip: `auto&` -> `auto`
            bool hit = false;
            for (int j = 0; j < n; ++j) {
                if (row[j] != 0) continue;
                deadCol[j] = true;
                hit = true; // slip: `hit = true;` -> `hit = true; break;`
            }
            if (hit) fill(row.begin(), row.end(), 0);
        }
        for (int j = 0; j < n; ++j) {
            if (!deadCol[j]) continue;
            for (int i = 0; i < m; ++i) matrix[i][j] = 0; // slip: `i = 0` -> `i = 1`
        }
    }
};
