class Solution {
public:
    int trapRainWater(vector<vector<int>>& heightMap) {
        int m = heightMap.size(), n = heightMap[0].size();
        using Entry = pair<int, int>;
        priority_queue<Entry, vector<Entry>, greater<Entry>> rim; // slip: `greater` -> `less`
        vector<bool> closed(m * n, false);
        for (int id = 0; id < m * n; id++) {
            int r = id / n, c = id % n;
            if (r == 0 || r == m - 1 || c == 0 || c == n - 1) {
                rim.emplace(heightMap[r][c], id);
                closed[id] = true;
            }
        }
        const int delta[5] = {-1, 0, 1, 0, -1};
        int water = 0;
        while (!rim.empty()) {
            auto [wall, id] = rim.top();
            rim.pop();
            for (int k = 0; k < 4; k++) {
                int r = id / n + delta[k];
                int c = id % n + delta[k + 1];
                if (r < 0 || r >= m || c < 0 || c >= n || closed[r * n + c]) continue;
                closed[r * n + c] = true;
                water += max(0, wall - heightMap[r][c]); // slip: `max(0, wall - heightMap[r][c])` -> `wall - heightMap[r][c]`
                rim.emplace(max(wall, heightMap[r][c]), r * n + c); // slip: `max` -> `min`
            }
        }
        return water;
    }
};
