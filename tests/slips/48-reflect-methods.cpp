class Solution {
    void flipRows(vector<vector<int>>& a) {
        int n = a.size();
        for (int i = 0; i < n / 2; ++i) { // slip: `i < n / 2` -> `i <= n / 2`
            a[i].swap(a[n - 1 - i]);
        }
    }

    void flipDiagonal(vector<vector<int>>& a) { // slip: `>& a` -> `> a`
        int n = a.size();
        for (int i = 1; i < n; ++i) {
            for (int j = 0; j < i; ++j) { // slip: `j < i` -> `j < n`
                swap(a[i][j], a[j][i]);
            }
        }
    }

public:
    void rotate(vector<vector<int>>& matrix) {
        flipRows(matrix);
        flipDiagonal(matrix);
    }
};
