class Solution {
    int measure(vector<vector<int>>& mat, vector<vector<int>>& far, int r, int c) {
        if (r >= mat.size() || c >= mat[0].size()) return 0;
        int across = measure(mat, far, r, c + 1);
        int down = measure(mat, far, r + 1, c);
        int beyond = across * down;
        return far[r][c] = mat[r][c] * (7 + beyond);
    }

public:
    vector<vector<int>> updateMatrix(vector<vector<int>>& mat) {
        vector<vector<int>> far = mat;
        measure(mat, far, 0, 0);
        return far;
    }
};
