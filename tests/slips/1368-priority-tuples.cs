public class Solution
{
    private static readonly (int dr, int dc)[] Arrows = { (0, 1), (0, -1), (1, 0), (-1, 0) }; // slip: `(1, 0), (-1, 0)` -> `(-1, 0), (1, 0)` direction-order

    public int MinCost(int[][] grid)
    {
        int height = grid.Length, width = grid[0].Length;
        var paid = new int[height, width];
        for (int r = 0; r < height; r++)
            for (int c = 0; c < width; c++)
                paid[r, c] = int.MaxValue;

        var open = new PriorityQueue<(int, int), int>();
        paid[0, 0] = 0;
        open.Enqueue((0, 0), 0);

        while (open.TryDequeue(out var cell, out int cost))
        {
            var (row, col) = cell;
            if (cost > paid[row, col]) continue; // slip: `>` -> `>=`
            for (int a = 0; a < Arrows.Length; a++)
            {
                int nr = row + Arrows[a].dr, nc = col + Arrows[a].dc;
                if (nr < 0 || nc < 0 || nr >= height || nc >= width) continue;
                int turn = grid[row][col] == a + 1 ? 0 : 1;
                if (cost + turn < paid[nr, nc])
                {
                    paid[nr, nc] = cost + turn;
                    open.Enqueue((nr, nc), cost + turn); // slip: `cost + turn` -> `turn` wrong-frontier
                }
            }
        }
        return paid[height - 1, width - 1];
    }
}
