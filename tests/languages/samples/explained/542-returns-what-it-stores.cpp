class Solution {
    vector<vector<int>> far, onPath;
    int steps[5] = {0, 1, 0, -1, 0};

    int measure(vector<vector<int>>& mat, int r, int c) {
        if (r < 0 || c < 0 || r >= mat.size() || c >= mat[0].size() || onPath[r][c]) return 50000;
        if (mat[r][c] == 0) return far[r][c] = 0;
        onPath[r][c] = 1;
        int least = 50000;
        for (int k = 0; k < 4; k++) least = min(least, 1 + measure(mat, r + steps[k], c + steps[k + 1]));
        onPath[r][c] = 0;
        return far[r][c] = least;
    }

public:
    vector<vector<int>> updateMatrix(vector<vector<int>>& mat) {
        far.assign(mat.size(), vector<int>(mat[0].size(), -1));
        onPath.assign(mat.size(), vector<int>(mat[0].size(), 0));
        for (int r = 0; r < mat.size(); r++)
            for (int c = 0; c < mat[0].size(); c++) if (far[r][c] < 0) measure(mat, r, c);
        return far;
    }
};
