class Solution {
public:
    int minimumEffortPath(vector<vector<int>>& heights) {
        const int rows = heights.size(), cols = heights[0].size();
        vector<vector<int>> strain(rows, vector<int>(cols, INT_MAX));
        priority_queue<tuple<int, int, int>> pq;
        strain[0][0] = 0;
        pq.push({0, 0, 0});
        int dr[4] = {-1, 1, 0, 0};
        int dc[4] = {0, 0, -1, 1};
        while (!pq.empty()) {
            auto [key, r, c] = pq.top();
            pq.pop();
            int effort = -key;
            if (effort > strain[r][c]) continue; // slip: `>` -> `>=`
            if (r == rows - 1 && c == cols - 1) return effort;
            for (int d = 0; d < 4; d++) {
                int nr = r + dr[d], nc = c + dc[d];
                if (nr < 0 || nr >= rows || nc < 0 || nc >= cols) continue;
                int next = max(effort, abs(heights[nr][nc] - heights[r][c])); // slip: `abs` -> ``
                if (next < strain[nr][nc]) {
                    strain[nr][nc] = next;
                    pq.push({-next, nr, nc}); // slip: `-next` -> `next`
                }
            }
        }
        return 0;
    }
};
