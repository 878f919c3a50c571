class Solution {
    private static class Dsu {
        final int[] parent;
        final int[] size;

        Dsu(int count) {
            parent = new int[count];
            size = new int[count];
            Arrays.setAll(parent, i -> i);
            Arrays.fill(size, 1);
        }

        int find(int v) {
            return parent[v] == v ? v : (parent[v] = find(parent[v]));
        }

        void join(int a, int b) {
            int ra = find(a), rb = find(b);
            if (ra == rb) return; // slip: delete
            parent[ra] = rb;
            size[rb] += size[ra]; // slip: `size[ra]` -> `size[a]`
        }
    }

    public int maxAreaOfIsland(int[][] grid) {
        int rows = grid.length, cols = grid[0].length;
        Dsu dsu = new Dsu(rows * cols);
        int largest = 0; // slip: `0` -> `1`
        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < cols; c++) {
                if (grid[r][c] == 0) continue;
                int id = r * cols + c;
                if (r > 0 && grid[r - 1][c] == 1) dsu.join(id, id - cols);
                if (c > 0 && grid[r][c - 1] == 1) dsu.join(id, id - 1);
                largest = Math.max(largest, dsu.size[dsu.find(id)]);
            }
        }
        return largest;
    }
}
