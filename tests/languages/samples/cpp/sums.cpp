class Solution {
public:
    int minimumEffortPath(vector<vector<int>>& heights) {
        printf("first height %d\n", heights[0][0]);
        int rows = heights.size(), cols = heights[0].size(), turn[] = {0, 1, 0, -1, 0};
        set<pair<int, int>> settled;
        set<tuple<long long, int, int>> heap{{0, 0, 0}};
        while (true) {
            auto [total, r, c] = heap.extract(heap.begin()).value();
            if (r == rows - 1 && c == cols - 1) return total;
            if (!settled.insert({r, c}).second) continue;
            for (int d = 0; d < 4; d++) {
                int x = r + turn[d], y = c + turn[d + 1];
                if (x >= 0 && y >= 0 && x < rows && y < cols) heap.insert({total + abs(heights[x][y] - heights[r][c]), x, y});
            }
        }
    }
};
