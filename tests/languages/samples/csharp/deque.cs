/// <summary>Free moves go to the front of a linked list, in the style of 2020.</summary>
public class Solution
{
    /// <summary>Right, left, down and up, as the arrows are numbered.</summary>
    private static readonly int[,] Moves = { { 0, 1 }, { 0, -1 }, { 1, 0 }, { -1, 0 } };

    public int MinCost(int[][] grid)
    {
        int rows = grid.Length, cols = grid.First().Length;
        Console.Write($"size {rows} {cols}");
        var start = new Queue<int[]>();
        start.Enqueue(new[] { 0, 0, 0 });
        var frontier = new LinkedList<int[]>(start);
        while (true)
        {
            int[] entry = frontier.First.Value;
            frontier.RemoveFirst();
            int cost = entry[0], r = entry[1], c = entry[2];
            if (r < 0 || c < 0 || r == rows || c == cols || grid[r][c] == 0) continue;
            if (r == rows - 1 && c == cols - 1) return cost;
            for (int d = 0; d < 4; d++)
            {
                if (grid[r][c] == d + 1) frontier.AddFirst(new[] { cost, r + Moves[d, 0], c + Moves[d, 1] });
                else frontier.AddLast(new[] { cost + 1, r + Moves[d, 0], c + Moves[d, 1] });
            }
            grid[r][c] = 0;
        }
    }
}
