class Solution {
    int R, C;
    bool vis[100][100];

    bool reach(const vector<vector<int>>& h, int r, int c, int cap) {
        if (r == R - 1 && c == C - 1) return true;
        vis[r][c] = true;
        int dr[] = {1, 0, -1, 0}, dc[] = {0, 1, 0, -1};
        for (int k = 0; k < 4; k++) {
            int a = r + dr[k], b = c + dc[k];
            if (a < 0 || b < 0 || a >= R || b >= C || vis[a][b]) continue;
            if (abs(h[a][b] - h[r][c]) > cap) continue;
            if (reach(h, a, b, cap)) return true; // slip: `if (reach(h, a, b, cap)) return true;` -> `return reach(h, a, b, cap);`
        }
        return false;
    }

public:
    int minimumEffortPath(vector<vector<int>>& heights) {
        R = heights.size();
        C = heights[0].size();
        int lo = 0, hi = 1000000, ans = hi;
        while (lo <= hi) { // slip: `<=` -> `<`
            int mid = (lo + hi) / 2;
            memset(vis, 0, sizeof(vis)); // slip: delete
            if (reach(heights, 0, 0, mid)) {
                ans = mid;
                hi = mid - 1;
            } else {
                lo = mid + 1;
            }
        }
        return ans;
    }
};
