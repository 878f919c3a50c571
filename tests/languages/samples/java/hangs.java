class Solution {
    public int minCost(int[][] grid) {
        System.out.println("about to spin");
        while (true) { }
    }
}
