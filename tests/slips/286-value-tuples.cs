public class Solution
{
    private const int Empty = int.MaxValue;
    private static readonly (int dr, int dc)[] Moves = { (1, 0), (-1, 0), (0, 1), (0, -1) };

    public void WallsAndGates(int[][] rooms)
    {
        var frontier = new List<(int r, int c)>();
        for (int r = 0; r < rooms.Length; r++)
            for (int c = 0; c < rooms[r].Length; c++)
                if (rooms[r][c] == 0) // slip: `==` -> `<=`
                    frontier.Add((r, c));

        for (int distance = 1; frontier.Count > 0; distance++) // slip: `distance = 1` -> `distance = 0`
        {
            var reached = new List<(int r, int c)>();
            foreach (var (r, c) in frontier)
            {
                foreach (var (dr, dc) in Moves)
                {
                    int nr = r + dr, nc = c + dc;
                    if (nr < 0 || nr >= rooms.Length || nc < 0 || nc >= rooms[0].Length) continue;
                    if (rooms[nr][nc] != Empty) continue;
                    rooms[nr][nc] = distance;
                    reached.Add((nr, nc)); // slip: `reached` -> `frontier`
                }
            }
            frontier = reached;
        }
    }
}
