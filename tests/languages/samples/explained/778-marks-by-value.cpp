class Solution {
    int n;
    bool reaches(vector<vector<int>>& grid, vector<vector<int>> wet, int r, int c, int level) {
        if (r < 0 || c < 0 || r >= n || c >= n || wet[r][c] || grid[r][c] > level) return false;
        if (r == n - 1 && c == n - 1) return true;
        wet[r][c] = 1;
        return reaches(grid, wet, r + 1, c, level) || reaches(grid, wet, r, c + 1, level)
            || reaches(grid, wet, r - 1, c, level) || reaches(grid, wet, r, c - 1, level);
    }

public:
    int swimInWater(vector<vector<int>>& grid) {
        n = grid.size();
        vector<vector<int>> dry(n, vector<int>(n));
        int low = 0, high = n * n - 1;
        while (low < high) {
            int level = (low + high) / 2;
            if (reaches(grid, dry, 0, 0, level)) high = level;
            else low = level + 1;
        }
        return low;
    }
};
