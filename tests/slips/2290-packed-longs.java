class Solution {
    public int minimumObstacles(int[][] grid) {
        int h = grid.length, w = grid[0].length;
        int[] cleared = new int[h * w];
        Arrays.fill(cleared, Integer.MAX_VALUE); // slip: delete
        cleared[0] = 0;
        PriorityQueue<Long> heap = new PriorityQueue<>();
        heap.add(0L);
        int[] dy = {1, -1, 0, 0}, dx = {0, 0, 1, -1};
        while (!heap.isEmpty()) {
            long packed = heap.poll();
            int cost = (int) (packed >> 32), id = (int) packed;
            if (cost > cleared[id]) continue; // slip: `>` -> `>=`
            for (int k = 0; k < 4; k++) {
                int y = id / w + dy[k], x = id % w + dx[k]; // slip: `id / w` -> `id / h`
                if (y < 0 || x < 0 || y >= h || x >= w) continue;
                int to = y * w + x, total = cost + grid[y][x];
                if (total < cleared[to]) {
                    cleared[to] = total;
                    heap.add((long) total << 32 | to);
                }
            }
        }
        return cleared[h * w - 1];
    }
}
