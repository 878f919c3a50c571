public class Solution
{
    public int SwimInWater(int[][] grid)
    {
        int n = grid.Length;
        var queued = new bool[n, n];
        var heap = new PriorityQueue<(int Row, int Col), int>();
        heap.Enqueue((0, 0), grid[0][0]);
        queued[0, 0] = true;
        int[] shifts = { 0, 1, 0, -1, 0 };
        int time = 0;
        while (heap.Count > 0)
        {
            var cell = heap.Dequeue();
            time = Math.Max(time, grid[cell.Row][cell.Col]); // slip: `Math.Max(time, grid[cell.Row][cell.Col])` -> `grid[cell.Row][cell.Col]`
            if (cell.Row == n - 1 && cell.Col == n - 1) break; // slip: `break` -> `continue`
            for (int k = 0; k < 4; k++)
            {
                int r = cell.Row + shifts[k];
                int c = cell.Col + shifts[k + 1];
                if (r < 0 || c < 0 || r == n || c == n || queued[r, c]) continue;
                queued[r, c] = true;
                heap.Enqueue((r, c), grid[r][c]); // slip: `grid[r][c]` -> `-grid[r][c]`
            }
        }
        return time;
    }
}
