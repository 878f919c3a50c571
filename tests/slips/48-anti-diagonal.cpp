class Solution {
public:
    void rotate(vector<vector<int>>& a) {
        const int n = a.size();
        for (int i = 0; i < n; ++i)
            for (int j = 0; i + j < n - 1; ++j) // slip: `i + j < n - 1` -> `j < n`
                swap(a[i][j], a[n - 1 - j][n - 1 - i]); // slip: `a[n - 1 - j][n - 1 - i]` -> `a[n - 1 - i][n - 1 - j]`
        for (int top = 0, bottom = n - 1; top < bottom; ++top, --bottom) // slip: `++top, --bottom` -> `++top`
            a[top].swap(a[bottom]);
    }
};
