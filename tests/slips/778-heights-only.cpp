class Solution {
public:
    int swimInWater(vector<vector<int>>& grid) {
        int n = grid.size();
        // the heights are a permutation, so a height names its cell
        vector<pair<int, int>> where(n * n);
        for (int r = 0; r < n; r++)
            for (int c = 0; c < n; c++)
                where[grid[r][c]] = {r, c};

        priority_queue<int, vector<int>, greater<int>> shore; // slip: `greater` -> `less`
        vector<char> queued(n * n, 0);
        shore.push(grid[0][0]);
        queued[grid[0][0]] = 1;
        int tide = 0;
        const int dr[] = {1, -1, 0, 0}, dc[] = {0, 0, 1, -1};
        while (true) {
            int h = shore.top();
            shore.pop();
            tide = max(tide, h); // slip: `max(tide, h)` -> `h`
            auto [r, c] = where[h];
            if (r == n - 1 && c == n - 1) return tide;
            for (int k = 0; k < 4; k++) {
                int y = r + dr[k], x = c + dc[k]; // slip: `dc[k]` -> `dr[k]`
                if (y < 0 || x < 0 || y >= n || x >= n || queued[grid[y][x]]) continue;
                queued[grid[y][x]] = 1;
                shore.push(grid[y][x]);
            }
        }
    }
};
