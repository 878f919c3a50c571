class Solution {
    struct Cell {
        int h, r, c;
        bool operator<(const Cell& o) const { return h > o.h; }
    };

public:
    int trapRainWater(vector<vector<int>>& heightMap) {
        int R = heightMap.size(), C = heightMap[0].size();
        vector<vector<bool>> vis(R, vector<bool>(C, false));
        priority_queue<Cell> wall;
        for (int r = 0; r < R; r++) {
            for (int c = 0; c < C; c++) {
                if (r == 0 || c == 0 || r == R - 1 || c == C - 1) {
                    wall.push({heightMap[r][c], r, c});
                    vis[r][c] = true; // slip: delete
                }
            }
        }
        const vector<pair<int, int>> moves = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
        int level = 0, water = 0;
        while (!wall.empty()) {
            Cell low = wall.top();
            wall.pop();
            level = max(level, low.h); // slip: `max(level, low.h)` -> `low.h` last-step-only
            for (auto& mv : moves) {
                int r = low.r + mv.first, c = low.c + mv.second;
                if (r < 0 || r >= R || c < 0 || c >= C || vis[r][c]) continue;
                vis[r][c] = true;
                if (heightMap[r][c] < level)
                    water += level - heightMap[r][c]; // slip: `+=` -> `=`
                wall.push({heightMap[r][c], r, c});
            }
        }
        return water;
    }
};
