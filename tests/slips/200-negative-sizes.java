class Solution {
    private int[] parent;

    public int numIslands(char[][] grid) {
        int rows = grid.length, cols = grid[0].length;
        parent = new int[rows * cols];
        Arrays.fill(parent, -1);
        int islands = 0;
        for (int i = 0; i < rows; i++) {
            for (int j = 0; j < cols; j++) {
                if (grid[i][j] == '0') continue; // slip: `'0'` -> `0`
                int id = i * cols + j;
                islands++;
                if (i > 0 && grid[i - 1][j] == '1' && join(id, id - cols)) islands--;
                if (j > 0 && grid[i][j - 1] == '1' && join(id, id - 1)) islands--; // slip: `j > 0` -> `j > 1`
            }
        }
        return islands;
    }

    private int root(int x) {
        while (parent[x] >= 0) { // slip: `>=` -> `>`
            x = parent[x];
        }
        return x;
    }

    private boolean join(int a, int b) {
        int ra = root(a), rb = root(b);
        if (ra == rb) return false;
        if (parent[ra] < parent[rb]) {
            parent[ra] += parent[rb];
            parent[rb] = ra;
        } else {
            parent[rb] += parent[ra];
            parent[ra] = rb;
        }
        return true;
    }
}
