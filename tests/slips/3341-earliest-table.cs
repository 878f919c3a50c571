public class Solution
{
    private static readonly (int dx, int dy)[] Moves = { (1, 0), (0, 1), (-1, 0), (0, -1) };

    public int MinTimeToReach(int[][] moveTime)
    {
        int n = moveTime.Length;
        int m = moveTime[0].Length;
        var earliest = new int[n, m];
        for (int i = 0; i < n; i++)
            for (int j = 0; j < m; j++)
                earliest[i, j] = int.MaxValue;

        var rooms = new PriorityQueue<(int x, int y), int>();
        earliest[0, 0] = 0; // slip: `= 0` -> `= moveTime[0][0]` waits-at-start
        rooms.Enqueue((0, 0), 0);

        while (rooms.Count > 0)
        {
            var (x, y) = rooms.Dequeue();
            if (x == n - 1 && y == m - 1)
                return earliest[x, y];

            foreach (var (dx, dy) in Moves)
            {
                int nx = x + dx, ny = y + dy;
                if (nx < 0 || nx >= n || ny < 0 || ny >= m) // slip: `ny >= m` -> `ny >= n` rows-and-columns
                    continue;

                int arrive = Math.Max(earliest[x, y], moveTime[nx][ny]) + 1; // slip: `moveTime[nx][ny]` -> `moveTime[x][y]`
                if (arrive < earliest[nx, ny])
                {
                    earliest[nx, ny] = arrive;
                    rooms.Enqueue((nx, ny), arrive);
                }
            }
        }

        return -1;
    }
}
