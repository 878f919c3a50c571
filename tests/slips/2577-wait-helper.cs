public class Solution {
    public int MinimumTime(int[][] grid) {
        if (grid[0][1] > 1 && grid[1][0] > 1) return -1; // slip: `&&` -> `||` stuck-start

        int rows = grid.Length, cols = grid[0].Length;
        int[] dr = { -1, 1, 0, 0 };
        int[] dc = { 0, 0, -1, 1 };
        bool[,] done = new bool[rows, cols];
        var pq = new PriorityQueue<int[], int>();
        pq.Enqueue(new[] { 0, 0 }, 0);

        while (pq.TryDequeue(out int[] cell, out int time)) {
            int r = cell[0], c = cell[1];
            if (r == rows - 1 && c == cols - 1) return time;
            if (done[r, c]) continue;
            done[r, c] = true;

            for (int d = 0; d < 4; d++) {
                int nr = r + dr[d], nc = c + dc[d];
                if (nr < 0 || nc < 0 || nr >= rows || nc >= cols || done[nr, nc]) continue;
                pq.Enqueue(new[] { nr, nc }, EnterAt(time, grid[nr][nc])); // slip: `time, grid[nr][nc]` -> `grid[nr][nc], time`
            }
        }
        return -1;
    }

    // Step back and forth, two seconds at a time, until the cell opens.
    private int EnterAt(int now, int opens) {
        int next = now + 1;
        if (next >= opens) return next;
        int wait = opens - next; // slip: `next` -> `now` wrong-parity
        if (wait % 2 == 1) wait++;
        return next + wait;
    }
}
