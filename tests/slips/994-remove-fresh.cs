public class Solution
{
    public int OrangesRotting(int[][] grid)
    {
        var fresh = new HashSet<(int, int)>();
        var rotten = new List<(int Row, int Col)>();
        for (var i = 0; i < grid.Length; i++)
        {
            for (var j = 0; j < grid[i].Length; j++)
            {
                if (grid[i][j] == 1) fresh.Add((i, j));
                else if (grid[i][j] == 2) rotten.Add((i, j)); // slip: `if (grid[i][j] == 2) ` -> ``
            }
        }

        var minutes = 0;
        while (fresh.Count > 0 && rotten.Count > 0) // slip: `fresh.Count > 0 && ` -> ``
        {
            var justRotted = new List<(int Row, int Col)>();
            foreach (var (r, c) in rotten)
            {
                var neighbours = new[] { (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1) };
                foreach (var cell in neighbours)
                {
                    if (fresh.Remove(cell)) justRotted.Add(cell);
                }
            }
            rotten = justRotted;
            minutes++;
        }
        return fresh.Count == 0 ? minutes : -1; // slip: `fresh` -> `rotten`
    }
}
