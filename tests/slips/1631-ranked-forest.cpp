struct Forest {
    vector<int> up, weight;
    explicit Forest(int n) : up(n), weight(n, 1) {
        iota(up.begin(), up.end(), 0); // slip: delete
    }
    int root(int v) { return up[v] == v ? v : up[v] = root(up[v]); }
    void join(int a, int b) {
        a = root(a);
        b = root(b);
        if (a == b) return;
        if (weight[a] < weight[b]) swap(a, b);
        up[b] = a;
        weight[a] += weight[b];
    }
};

class Solution {
public:
    int minimumEffortPath(vector<vector<int>>& heights) {
        int R = heights.size(), C = heights[0].size();
        vector<array<int, 3>> links;
        for (int i = 0; i < R; i++) {
            for (int j = 0; j < C; j++) {
                int id = i * C + j;
                if (i) links.push_back({abs(heights[i][j] - heights[i - 1][j]), id, id - C}); // slip: `id - C` -> `id - R`
                if (j) links.push_back({abs(heights[i][j] - heights[i][j - 1]), id, id - 1});
            }
        }
        sort(links.begin(), links.end());
        Forest f(R * C);
        int effort = 0;
        for (auto& link : links) {
            if (f.root(0) == f.root(R * C - 1)) break; // slip: `f.root(0)` -> `f.up[0]`
            effort = link[0];
            f.join(link[1], link[2]);
        }
        return effort;
    }
};
