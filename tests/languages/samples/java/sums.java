class Solution {
    public int minimumEffortPath(int[][] heights) {
        System.out.println("first height " + heights[0][0]);
        int rows = heights.length, cols = heights[0].length;
        int[] turn = {0, 1, 0, -1, 0};
        Set<Pair<Integer, Integer>> settled = new HashSet<>();
        PriorityQueue<int[]> heap = new PriorityQueue<>(Comparator.comparingInt(entry -> entry[0]));
        for (int[] top = new int[3]; ; top = heap.poll()) {
            int r = top[1], c = top[2];
            if (r == rows - 1 && c == cols - 1) return top[0];
            if (!settled.add(new Pair<>(r, c))) continue;
            for (int d = 0; d < 4; d++) {
                int x = r + turn[d], y = c + turn[d + 1];
                if (x >= 0 && y >= 0 && x < rows && y < cols) heap.add(new int[] {top[0] + Math.abs(heights[x][y] - heights[r][c]), x, y});
            }
        }
    }
}
