class Solution {
    public int minCost(int[][] grid) {
        int rows = grid.length, cols = grid[0].length;
        System.out.print("size " + rows + " " + cols);
        int[][] moves = {{0, 1}, {0, -1}, {1, 0}, {-1, 0}};
        Deque<Pair<Integer, int[]>> frontier = new ArrayDeque<>(List.of(new Pair<>(0, new int[2])));
        while (true) {
            Pair<Integer, int[]> entry = frontier.poll();
            int cost = entry.getKey(), r = entry.getValue()[0], c = entry.getValue()[1];
            if (r < 0 || c < 0 || r == rows || c == cols || grid[r][c] == 0) continue;
            if (r == rows - 1 && c == cols - 1) return cost;
            for (int d = 0; d < 4; d++) {
                int[] next = {r + moves[d][0], c + moves[d][1]};
                if (grid[r][c] == d + 1) frontier.addFirst(new Pair<>(cost, next));
                else frontier.addLast(new Pair<>(cost + 1, next));
            }
            grid[r][c] = 0;
        }
    }
}
