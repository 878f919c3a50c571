class Solution {
    vector<vector<bool>> onPath;
    int rows, cols;

    int nearest(vector<vector<int>>& mat, int r, int c) {
        if (r < 0 || c < 0 || r >= rows || c >= cols || onPath[r][c]) return 100000;
        if (mat[r][c] == 0) return 0;
        onPath[r][c] = true;
        int best = min(min(nearest(mat, r + 1, c), nearest(mat, r - 1, c)),
                       min(nearest(mat, r, c + 1), nearest(mat, r, c - 1)));
        onPath[r][c] = false;
        return best + 1;
    }

public:
    vector<vector<int>> updateMatrix(vector<vector<int>>& mat) {
        rows = mat.size(), cols = mat[0].size();
        onPath.assign(rows, vector<bool>(cols));
        auto answer = mat;
        for (int r = 0; r < rows; r++)
            for (int c = 0; c < cols; c++) answer[r][c] = nearest(mat, r, c);
        return answer;
    }
};
