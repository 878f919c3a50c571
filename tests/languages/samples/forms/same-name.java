class Solution {
    static final int OFFSET = 2;

    public int minCost(int[][] grid) { return -1; }

    public int minCost(int[][] g) { return g.length + g[0].length - OFFSET; }
}
