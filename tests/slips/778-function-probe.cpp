class Solution {
public:
    int swimInWater(vector<vector<int>>& grid) {
        int n = grid.size();
        vector<vector<bool>> seen;

        function<bool(int, int, int)> swim = [&](int r, int c, int t) -> bool {
            if (r < 0 || c < 0 || r >= n || c >= n) return false;
            if (seen[r][c] || grid[r][c] > t) return false;
            if (r == n - 1 && c == n - 1) return true; // slip: `&&` -> `||`
            seen[r][c] = true;
            return swim(r + 1, c, t) || swim(r, c + 1, t) ||
                   swim(r - 1, c, t) || swim(r, c - 1, t); // slip: `r - 1` -> `r + 1`
        };

        int lo = 0, hi = n * n - 1;
        while (lo < hi) {
            int mid = (lo + hi) / 2;
            seen.assign(n, vector<bool>(n, false)); // slip: `assign` -> `resize`
            if (swim(0, 0, mid)) {
                hi = mid;
            } else {
                lo = mid + 1;
            }
        }
        return lo;
    }
};
