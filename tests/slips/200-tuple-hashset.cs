public class Solution
{
    private static readonly (int dr, int dc)[] Moves = { (1, 0), (-1, 0), (0, 1), (0, -1) }; // slip: `(0, -1)` -> `(-1, 0)`

    public int NumIslands(char[][] grid)
    {
        var visited = new HashSet<(int, int)>();
        int islands = 0;
        for (int r = 0; r < grid.Length; r++)
        {
            for (int c = 0; c < grid[r].Length; c++)
            {
                if (grid[r][c] != '1' || !visited.Add((r, c))) continue; // slip: `'1'` -> `1`
                islands++;
                var queue = new Queue<(int, int)>();
                queue.Enqueue((r, c));
                while (queue.Count > 0)
                {
                    var (row, col) = queue.Dequeue();
                    foreach (var (dr, dc) in Moves)
                    {
                        int nr = row + dr, nc = col + dc; // slip: `col + dc` -> `c + dc`
                        if (nr < 0 || nc < 0 || nr >= grid.Length || nc >= grid[0].Length) continue;
                        if (grid[nr][nc] == '1' && visited.Add((nr, nc)))
                        {
                            queue.Enqueue((nr, nc));
                        }
                    }
                }
            }
        }
        return islands;
    }
}
