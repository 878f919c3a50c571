static const bool untied = [] { ios::sync_with_stdio(false); cin.tie(nullptr); return true; }();

class Solution {
public:
    int minCost(vector<vector<int>>& grid) {
        int rows = grid.size(), cols = grid[0].size(), dr[] = {0, 0, 1, -1}, dc[] = {1, -1, 0, 0};
        cout << "size " << rows << " " << cols;
        deque<array<int, 3>> frontier{{0, 0, 0}};
        while (true) {
            auto [cost, r, c] = frontier.front();
            frontier.pop_front();
            if (r < 0 || c < 0 || r == rows || c == cols || !grid[r][c]) continue;
            if (r == rows - 1 && c == cols - 1) return cost;
            for (int d = 0; d < 4; d++) {
                if (grid[r][c] == d + 1) frontier.push_front({cost, r + dr[d], c + dc[d]});
                else frontier.push_back({cost + 1, r + dr[d], c + dc[d]});
            }
            grid[r][c] = 0;
        }
    }
};
