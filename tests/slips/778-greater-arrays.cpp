class Solution {
public:
    int swimInWater(vector<vector<int>>& grid) {
        using Entry = array<int, 3>;
        const int n = grid.size();
        const int dir[5] = {1, 0, -1, 0, 1};
        priority_queue<Entry, vector<Entry>, greater<Entry>> pq; // slip: `greater` -> `less`
        vector<vector<bool>> queued(n, vector<bool>(n));
        pq.push({grid[0][0], 0, 0}); // slip: `grid[0][0]` -> `0`
        queued[0][0] = true;

        while (!pq.empty()) {
            auto [t, r, c] = pq.top();
            pq.pop();
            if (r == n - 1 && c == n - 1) return t;
            for (int k = 0; k < 4; k++) {
                int nr = r + dir[k], nc = c + dir[k + 1];
                if (min(nr, nc) < 0 || max(nr, nc) >= n || queued[nr][nc]) continue;
                queued[nr][nc] = true;
                pq.push({max(t, grid[nr][nc]), nr, nc}); // slip: `grid[nr][nc]` -> `grid[r][c]`
            }
        }
        return -1;
    }
};
