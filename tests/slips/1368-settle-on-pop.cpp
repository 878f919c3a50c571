class Solution {
    struct Step {
        int r, c, cost;
    };

public:
    int minCost(vector<vector<int>>& grid) {
        const int dr[] = {0, 0, 0, 1, -1};
        const int dc[] = {0, 1, -1, 0, 0}; // slip: `1, -1` -> `-1, 1`
        int rows = grid.size(), cols = grid[0].size();
        vector<vector<char>> settled(rows, vector<char>(cols, 0));
        deque<Step> dq;
        dq.push_back({0, 0, 0});

        while (!dq.empty()) {
            Step s = dq.front();
            dq.pop_front();
            if (s.r == rows - 1 && s.c == cols - 1) return s.cost;
            if (settled[s.r][s.c]) continue;
            settled[s.r][s.c] = 1;
            for (int sign = 1; sign <= 4; sign++) { // slip: `<=` -> `<`
                int r = s.r + dr[sign], c = s.c + dc[sign];
                if (r < 0 || r >= rows || c < 0 || c >= cols) continue;
                if (grid[s.r][s.c] == sign) {
                    dq.push_front({r, c, s.cost}); // slip: `push_front` -> `push_back`
                } else {
                    dq.push_back({r, c, s.cost + 1});
                }
            }
        }
        return -1;
    }
};
