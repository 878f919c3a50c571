class Solution {
    private boolean[][] seen;

    public int minimumEffortPath(int[][] heights) {
        int low = 0, high = Stream.of(heights).flatMapToInt(IntStream::of).max().getAsInt();
        while (low < high) {
            int middle = (low + high) / 2;
            seen = new boolean[heights.length][heights[0].length];
            flood(heights, 0, 0, heights[0][0], middle);
            if (seen[heights.length - 1][heights[0].length - 1]) high = middle; else low = middle + 1;
        }
        return low;
    }

    private void flood(int[][] h, int r, int c, int from, int limit) {
        if (r < 0 || c < 0 || r == h.length || c == h[0].length || seen[r][c] || Math.abs(h[r][c] - from) > limit) return;
        seen[r][c] = true;
        flood(h, r, c + 1, h[r][c], limit);
        flood(h, r, c - 1, h[r][c], limit);
        flood(h, r + 1, c, h[r][c], limit);
        flood(h, r - 1, c, h[r][c], limit);
    }
}
