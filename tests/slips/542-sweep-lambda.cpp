class Solution {
public:
    vector<vector<int>> updateMatrix(vector<vector<int>>& mat) {
        int m = mat.size(), n = mat[0].size();
        const int FAR = m + n; // slip: `m + n` -> `INT_MAX`
        for (auto& row : mat)
            for (int& cell : row) // slip: `int&` -> `int`
                if (cell) cell = FAR;

        auto sweep = [&](int firstRow, int firstCol, int step) {
            for (int i = firstRow; i >= 0 && i < m; i += step) {
                for (int j = firstCol; j >= 0 && j < n; j += step) {
                    if (i != firstRow) mat[i][j] = min(mat[i][j], mat[i - step][j] + 1);
                    if (j != firstCol) mat[i][j] = min(mat[i][j], mat[i][j - step] + 1);
                }
            }
        };
        sweep(0, 0, 1);
        sweep(m - 1, n - 1, -1); // slip: `m - 1, n - 1` -> `n - 1, m - 1`
        return mat;
    }
};
