class Solution {
    static class Hiker {
        final int x, y, strain;

        Hiker(int x, int y, int strain) {
            this.x = x;
            this.y = y;
            this.strain = strain; // slip: `= strain` -> `= 0`
        }
    }

    public int minimumEffortPath(int[][] heights) {
        int rows = heights.length, cols = heights[0].length;
        Integer[][] least = new Integer[rows][cols];
        PriorityQueue<Hiker> pq = new PriorityQueue<>(Comparator.comparingInt(h -> h.strain));
        least[0][0] = 0;
        pq.offer(new Hiker(0, 0, 0));
        int[] dx = {1, 0, -1, 0};
        int[] dy = {0, 1, 0, -1};
        while (!pq.isEmpty()) {
            Hiker cur = pq.poll();
            if (cur.strain > least[cur.x][cur.y]) continue; // slip: `>` -> `>=`
            for (int i = 0; i < 4; i++) {
                int x = cur.x + dx[i];
                int y = cur.y + dy[i];
                if (x < 0 || y < 0 || x >= rows || y >= cols) continue;
                int diff = Math.abs(heights[x][y] - heights[cur.x][cur.y]); // slip: `Math.abs` -> ``
                int strain = Math.max(cur.strain, diff);
                if (least[x][y] == null || strain < least[x][y]) {
                    least[x][y] = strain;
                    pq.offer(new Hiker(x, y, strain));
                }
            }
        }
        return least[rows - 1][cols - 1];
    }
}
