class Solution {
    public int shortestPathBinaryMatrix(int[][] grid) {
        final int last = grid.length - 1;
        if (grid[0][0] != 0 || grid[last][last] != 0) { // slip: `||` -> `&&`
            return -1;
        }
        List<int[]> ring = new ArrayList<>();
        ring.add(new int[] {0, 0});
        grid[0][0] = 1;
        for (int cells = 1; !ring.isEmpty(); cells++) { // slip: `cells = 1` -> `cells = 0`
            List<int[]> outer = new ArrayList<>();
            for (int[] p : ring) {
                if (p[0] == last && p[1] == last) {
                    return cells;
                }
                for (int r = Math.max(0, p[0] - 1); r <= Math.min(last, p[0] + 1); r++) {
                    for (int c = Math.max(0, p[1] - 1); c <= Math.min(last, p[1] + 1); c++) { // slip: `c <=` -> `c <`
                        if (grid[r][c] == 0) {
                            grid[r][c] = 1;
                            outer.add(new int[] {r, c});
                        }
                    }
                }
            }
            ring = outer;
        }
        return -1;
    }
}
