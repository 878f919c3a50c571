class Solution {
public:
    int minimumEffortPath(vector<vector<int>>& heights) {
        int rows = heights.size(), cols = heights[0].size(), low = 0, high = 1'000'000;
        while (low < high) {
            int limit = (low + high) / 2;
            vector seen(rows, vector<bool>(cols));
            function<void(int, int, int)> flood = [&](int r, int c, int from) {
                if (r < 0 || c < 0 || r == rows || c == cols || seen[r][c] || abs(heights[r][c] - from) > limit) return;
                seen[r][c] = true;
                for (auto [nr, nc] : {pair{r, c + 1}, {r, c - 1}, {r + 1, c}, {r - 1, c}}) flood(nr, nc, heights[r][c]);
            };
            flood(0, 0, heights[0][0]);
            if (seen.back().back()) high = limit; else low = limit + 1;
        }
        return low;
    }
};
