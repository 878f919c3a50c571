class Solution {
public:
    vector<vector<int>> updateMatrix(vector<vector<int>>& mat) {
        const int rows = mat.size();
        const int cols = mat[0].size();
        vector<vector<int>> result(rows, vector<int>(cols, 0));
        vector<vector<bool>> vis(rows, vector<bool>(cols, false));
        queue<pair<int, int>> bfs;

        for (int r = 0; r < rows; ++r)
            for (int c = 0; c < cols; ++c)
                if (mat[r][c] == 0) {
                    bfs.emplace(r, c);
                    vis[r][c] = true; // slip: delete
                }

        const vector<pair<int, int>> dirs{{0, 1}, {0, -1}, {1, 0}, {-1, 0}};
        int steps = 0;
        while (!bfs.empty()) {
            int count = bfs.size();
            while (count--) { // slip: `count--` -> `--count`
                auto cur = bfs.front(); // slip: `front` -> `back`
                bfs.pop();
                result[cur.first][cur.second] = steps;
                for (auto& d : dirs) {
                    int r = cur.first + d.first;
                    int c = cur.second + d.second;
                    if (r < 0 || r == rows || c < 0 || c == cols || vis[r][c])
                        continue;
                    vis[r][c] = true;
                    bfs.emplace(r, c);
                }
            }
            ++steps;
        }
        return result;
    }
};
