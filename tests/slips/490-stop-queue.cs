public class Solution
{
    public bool HasPath(int[][] maze, int[] start, int[] destination)
    {
        var directions = new (int, int)[] { (0, 1), (0, -1), (1, 0), (-1, 0) };
        var stops = new HashSet<(int, int)> { (start[0], start[1]) };
        var queue = new Queue<(int, int)>();
        queue.Enqueue((start[0], start[1]));

        while (queue.Count > 0)
        {
            var (row, col) = queue.Dequeue();
            if (row == destination[0] && col == destination[1]) // slip: `destination[1]` -> `destination[0]`
            {
                return true;
            }

            foreach (var (dRow, dCol) in directions)
            {
                int r = row, c = col;
                while (IsOpen(maze, r + dRow, c + dCol)) // slip: `while` -> `if` never-rolls
                {
                    r += dRow;
                    c += dCol;
                }

                if (stops.Add((r, c)))
                {
                    queue.Enqueue((r, c));
                }
            }
        }

        return false;
    }

    private static bool IsOpen(int[][] maze, int r, int c)
    {
        if (r < 0 || r >= maze.Length) return false;
        if (c < 0 || c >= maze[0].Length) return false; // slip: `maze[0].Length` -> `maze.Length` rows-and-columns
        return maze[r][c] == 0;
    }
}
