class Solution {
public:
    int minTimeToReach(vector<vector<int>>& moveTime) {
        const int NEVER = 2e9; // slip: `2e9` -> `1e9`
        int n = moveTime.size(), m = moveTime[0].size();
        vector<vector<int>> at(n, vector<int>(m, NEVER));
        at[0][0] = 0;
        bool changed = true;
        while (changed) {
            changed = false;
            for (int i = 0; i < n; i++) {
                for (int j = 0; j < m; j++) {
                    int from = NEVER;
                    if (i > 0) from = min(from, at[i - 1][j]);
                    if (j > 0) from = min(from, at[i][j - 1]);
                    if (i + 1 < n) from = min(from, at[i + 1][j]);
                    if (j + 1 < m) from = min(from, at[i][j + 1]);
                    int t = max(from, moveTime[i][j]) + 1; // slip: `max(from, moveTime[i][j])` -> `from + moveTime[i][j]`
                    if (t < at[i][j]) {
                        at[i][j] = t;
                        changed = true; // slip: delete
                    }
                }
            }
        }
        return at.back().back();
    }
};
