class Solution {
    const int dr[4] = {0, 0, 1, -1};
    const int dc[4] = {1, -1, 0, 0};

public:
    int minCost(vector<vector<int>>& grid) {
        int m = grid.size(), n = grid[0].size();
        vector<vector<int>> price(m, vector<int>(n, -1));
        vector<pair<int, int>> order;

        auto ride = [&](int r, int c, int cost) {
            while (r >= 0 && r < m && c >= 0 && c < n && price[r][c] < 0) { // slip: `price[r][c] < 0` -> `price[r][c] <= 0`
                price[r][c] = cost;
                order.emplace_back(r, c);
                int way = grid[r][c] - 1; // slip: ` - 1` -> ``
                r += dr[way];
                c += dc[way];
            }
        };

        ride(0, 0, 0);
        for (size_t head = 0; head < order.size(); ++head) { // slip: `head = 0` -> `head = 1`
            auto [r, c] = order[head];
            for (int way = 0; way < 4; ++way)
                ride(r + dr[way], c + dc[way], price[r][c] + 1);
        }
        return price.back().back();
    }
};
