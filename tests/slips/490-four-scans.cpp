class Solution {
public:
    bool hasPath(vector<vector<int>>& maze, vector<int>& start, vector<int>& destination) {
        int n = maze.size(), m = maze[0].size();
        set<pair<int, int>> parked;
        stack<pair<int, int>> st;
        st.push({start[0], start[1]});
        while (!st.empty()) {
            auto [r, c] = st.top();
            st.pop();
            if (!parked.insert({r, c}).second) continue;
            int up = r, down = r, left = c, right = c;
            while (up > 0 && !maze[up - 1][c]) up--;
            while (down + 1 < n && !maze[down + 1][c]) down++;
            while (left > 0 && !maze[r][left - 1]) left--; // slip: `left - 1` -> `left`
            while (right + 1 < m && !maze[r][right + 1]) right++;
            st.push({up, c});
            st.push({down, c}); // slip: `down` -> `up`
            st.push({r, left});
            st.push({r, right});
        }
        return parked.count({destination[0], destination[1]}) > 0; // slip: `destination[1]` -> `destination[0]`
    }
};
