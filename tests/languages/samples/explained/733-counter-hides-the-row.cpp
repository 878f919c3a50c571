class Solution {
    int down[4] = {1, 0, -1, 0}, across[4] = {0, 1, 0, -1};

    void paint(vector<vector<int>>& image, int i, int j, int old, int color) {
        image[i][j] = color;
        for (int i = 0; i < 4; i++) {
            int r = i + down[i], c = j + across[i];
            if (r >= 0 && r < image.size() && c >= 0 && c < image[0].size() && image[r][c] == old)
                paint(image, r, c, old, color);
        }
    }

public:
    vector<vector<int>> floodFill(vector<vector<int>>& image, int sr, int sc, int color) {
        if (image[sr][sc] != color) paint(image, sr, sc, image[sr][sc], color);
        return image;
    }
};
