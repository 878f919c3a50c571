class Solution {
public:
    int trapRainWater(vector<vector<int>>& heightMap) {
        int rows = heightMap.size(), cols = heightMap[0].size();
        if (rows < 3 || cols < 3) return 0; // slip: `rows < 3` -> `rows <= 3`
        multimap<int, pair<int, int>> rim;
        vector<vector<bool>> added(rows, vector<bool>(cols));
        auto add = [&](int r, int c, int level) {
            if (r < 0 || c < 0 || r >= rows || c >= cols || added[r][c]) return 0;
            added[r][c] = true;
            int surface = max(level, heightMap[r][c]);
            rim.insert({surface, {r, c}}); // slip: `surface` -> `heightMap[r][c]`
            return surface - heightMap[r][c];
        };
        for (int r = 0; r < rows; r++) {
            add(r, 0, 0);
            add(r, cols - 1, 0);
        }
        for (int c = 0; c < cols; c++) {
            add(0, c, 0);
            add(rows - 1, c, 0); // slip: `rows - 1` -> `cols - 1`
        }
        int volume = 0;
        while (!rim.empty()) {
            int level = rim.begin()->first;
            auto [r, c] = rim.begin()->second;
            rim.erase(rim.begin());
            volume += add(r - 1, c, level);
            volume += add(r + 1, c, level);
            volume += add(r, c - 1, level);
            volume += add(r, c + 1, level);
        }
        return volume;
    }
};
