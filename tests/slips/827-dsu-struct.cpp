struct Dsu {
    vector<int> up, sz;
    Dsu(int count) : up(count), sz(count, 1) {
        iota(up.begin(), up.end(), 0);
    }
    int find(int v) {
        return up[v] == v ? v : up[v] = find(up[v]);
    }
    void unite(int a, int b) {
        a = find(a);
        b = find(b);
        if (a == b) return; // slip: delete
        if (sz[a] < sz[b]) swap(a, b);
        up[b] = a;
        sz[a] += sz[b]; // slip: `sz[a] += sz[b]` -> `sz[b] += sz[a]`
    }
};

class Solution {
public:
    int largestIsland(vector<vector<int>>& grid) {
        int n = grid.size();
        Dsu dsu(n * n);
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < n; j++) {
                if (!grid[i][j]) continue;
                if (i + 1 < n && grid[i + 1][j]) dsu.unite(i * n + j, (i + 1) * n + j);
                if (j + 1 < n && grid[i][j + 1]) dsu.unite(i * n + j, i * n + j + 1);
            }
        }

        int ans = 0;
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < n; j++) {
                if (grid[i][j]) continue;
                set<int> roots;
                if (i > 0 && grid[i - 1][j]) roots.insert(dsu.find((i - 1) * n + j));
                if (j > 0 && grid[i][j - 1]) roots.insert(dsu.find(i * n + j - 1)); // slip: `dsu.find(i * n + j - 1)` -> `i * n + j - 1`
                if (i + 1 < n && grid[i + 1][j]) roots.insert(dsu.find((i + 1) * n + j));
                if (j + 1 < n && grid[i][j + 1]) roots.insert(dsu.find(i * n + j + 1));
                int total = 1;
                for (int root : roots) total += dsu.sz[root];
                ans = max(ans, total);
            }
        }
        return ans == 0 ? n * n : ans;
    }
};
