class Solution {
public:
    vector<int> spiralOrder(vector<vector<int>>& matrix) {
        const int TAKEN = INT_MIN; // slip: `INT_MIN` -> `0`
        int h = matrix.size(), w = matrix[0].size();
        vector<int> out;
        int y = 0, x = 0, dy = 0, dx = 1;
        for (int left = h * w; left > 0; --left) {
            out.push_back(matrix[y][x]);
            matrix[y][x] = TAKEN;
            int ay = y + dy, ax = x + dx;
            bool outside = ay < 0 || ay >= h || ax < 0 || ax >= w; // slip: `ax >= w` -> `ax >= h`
            if (outside || matrix[ay][ax] == TAKEN) {
                int old = dy;
                dy = dx;
                dx = -old; // slip: `-old` -> `-dy`
            }
            y += dy;
            x += dx;
        }
        return out;
    }
};
