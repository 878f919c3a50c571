class Solution {
public:
    int minTimeToReach(vector<vector<int>>& moveTime) {
        int n = moveTime.size(), m = moveTime[0].size();
        vector<int> arrive(n * m, INT_MAX); // slip: `INT_MAX` -> `1e9` wrong-sentinel
        set<pair<int, int>> open;
        arrive[0] = 0;
        open.insert({0, 0});
        int dr[] = {1, -1, 0, 0}, dc[] = {0, 0, 1, -1};

        while (!open.empty()) {
            auto [t, u] = *open.begin();
            open.erase(open.begin());
            for (int k = 0; k < 4; k++) {
                int r = u / m + dr[k], c = u % m + dc[k];
                if (r < 0 || r >= n || c < 0 || c >= m) continue;
                int v = r * m + c;
                int when = max(t, moveTime[r][c]) + 1; // slip: `max(t, moveTime[r][c]) + 1` -> `max(t + 1, moveTime[r][c])` wait-after-move old-rule
                if (when < arrive[v]) {
                    open.erase({arrive[v], v});
                    arrive[v] = when;
                    open.insert({when, v});
                }
            }
        }
        return arrive.back();
    }
};
