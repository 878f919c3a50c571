class Solution {
public:
    vector<vector<int>> pacificAtlantic(vector<vector<int>>& heights) {
        const int m = heights.size(), n = heights[0].size();
        const int PACIFIC = 1, ATLANTIC = 2;
        vector<vector<int>> drains(m, vector<int>(n));

        function<void(int, int, int, int)> flow = [&](int r, int c, int from, int ocean) {
            if (r < 0 || r == m || c < 0 || c == n) return;
            if (drains[r][c] & ocean) return; // slip: ` & ocean` -> `` shared-visited shared-set
            if (heights[r][c] < from) return;
            drains[r][c] |= ocean;
            flow(r + 1, c, heights[r][c], ocean);
            flow(r - 1, c, heights[r][c], ocean);
            flow(r, c + 1, heights[r][c], ocean);
            flow(r, c - 1, heights[r][c], ocean);
        };

        for (int r = 0; r < m; r++) {
            flow(r, 0, 0, PACIFIC);
            flow(r, n - 1, 0, ATLANTIC);
        }
        for (int c = 0; c < n; c++) {
            flow(0, c, 0, PACIFIC);
            flow(m - 1, c, 0, ATLANTIC); // slip: `m - 1` -> `n - 1` rows-and-columns missed-edge
        }

        vector<vector<int>> res;
        for (int r = 0; r < m; r++)
            for (int c = 0; c < n; c++)
                if (drains[r][c] == (PACIFIC | ATLANTIC)) res.push_back({r, c});
        return res;
    }
};
