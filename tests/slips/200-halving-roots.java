class Solution {
    private int[] parent;

    public int numIslands(char[][] grid) {
        int rows = grid.length, cols = grid[0].length;
        parent = new int[rows * cols];
        int islands = 0;
        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < cols; c++) {
                if (grid[r][c] == '0') continue;
                int id = r * cols + c; // slip: `cols` -> `rows`
                parent[id] = id; // slip: delete
                islands++;
                if (r > 0 && grid[r - 1][c] == '1' && join(id, id - cols)) islands--;
                if (c > 0 && grid[r][c - 1] == '1' && join(id, id - 1)) islands--;
            }
        }
        return islands;
    }

    private int root(int x) {
        while (parent[x] != x) {
            parent[x] = parent[parent[x]];
            x = parent[x];
        }
        return x;
    }

    private boolean join(int a, int b) {
        int ra = root(a), rb = root(b);
        if (ra == rb) return false;
        parent[ra] = rb; // slip: `[ra]` -> `[a]`
        return true;
    }
}
