public class Solution {
    private readonly int[] offsets = { 0, 1, 0, -1, 0 };

    public int MinimumEffortPath(int[][] heights) {
        int low = 0, high = 1_000_000; // slip: `low = 0` -> `low = 1`
        int answer = high;
        while (low <= high) { // slip: `<=` -> `<`
            int guess = (low + high) / 2;
            if (IsFeasible(heights, guess)) {
                answer = guess;
                high = guess - 1;
            } else {
                low = guess + 1;
            }
        }
        return answer;
    }

    private bool IsFeasible(int[][] heights, int limit) {
        int m = heights.Length, n = heights[0].Length;
        var reached = new bool[m, n];
        var queue = new Queue<(int R, int C)>();
        queue.Enqueue((0, 0));
        reached[0, 0] = true;
        while (queue.TryDequeue(out var at)) {
            for (int i = 0; i < 4; i++) {
                int r = at.R + offsets[i], c = at.C + offsets[i + 1];
                if (r < 0 || c < 0 || r >= m || c >= n || reached[r, c]) continue;
                if (Math.Abs(heights[r][c] - heights[at.R][at.C]) > limit) continue;
                reached[r, c] = true; // slip: `r, c` -> `at.R, at.C`
                queue.Enqueue((r, c));
            }
        }
        return reached[m - 1, n - 1];
    }
}
