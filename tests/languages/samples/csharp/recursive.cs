public class Solution {
    public int MinimumEffortPath(int[][] heights) {
        int low = 0, high = 1000000;
        while (low < high) {
            int middle = (low + high) / 2;
            var seen = new bool[heights.Length, heights[0].Length];
            Flood(heights, seen, 0, 0, heights[0][0], middle);
            if (seen[heights.Length - 1, heights[0].Length - 1]) high = middle; else low = middle + 1;
        }
        return low;
    }

    private void Flood(int[][] h, bool[,] seen, int r, int c, int from, int limit) {
        if (r < 0 || c < 0 || r == h.Length || c == h[0].Length || seen[r, c] || Math.Abs(h[r][c] - from) > limit) return;
        seen[r, c] = true;
        Flood(h, seen, r, c + 1, h[r][c], limit);
        Flood(h, seen, r, c - 1, h[r][c], limit);
        Flood(h, seen, r + 1, c, h[r][c], limit);
        Flood(h, seen, r - 1, c, h[r][c], limit);
    }
}
