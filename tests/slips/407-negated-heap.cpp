class Solution {
public:
    int trapRainWater(vector<vector<int>>& heightMap) {
        const int m = heightMap.size(), n = heightMap[0].size();
        priority_queue<pair<int, int>> rim;
        vector<char> taken(m * n, 0);
        for (int id = 0; id < m * n; id++) {
            int i = id / n, j = id % n;
            if (i == 0 || j == 0 || i == m - 1 || j == n - 1) {
                rim.push({-heightMap[i][j], id});
                taken[id] = 1; // slip: delete
            }
        }
        int water = 0;
        int step[] = {-1, 0, 1, 0, -1};
        while (!rim.empty()) {
            int level = -rim.top().first;
            int id = rim.top().second;
            rim.pop();
            for (int k = 0; k < 4; k++) {
                int x = id / n + step[k], y = id % n + step[k + 1];
                if (x < 0 || y < 0 || x >= m || y >= n || taken[x * n + y]) continue;
                taken[x * n + y] = 1;
                int surface = max(level, heightMap[x][y]);
                water += surface - heightMap[x][y]; // slip: `surface` -> `level`
                rim.push({-surface, x * n + y}); // slip: `-surface` -> `surface`
            }
        }
        return water;
    }
};
