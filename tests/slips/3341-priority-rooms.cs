public class Solution
{
    public int MinTimeToReach(int[][] moveTime)
    {
        int n = moveTime.Length;
        int m = moveTime[0].Length;
        var closed = new bool[n, m];
        var rooms = new PriorityQueue<(int, int), int>();
        rooms.Enqueue((0, 0), 0);
        (int, int)[] doors = { (0, 1), (1, 0), (0, -1), (-1, 0) };

        while (rooms.TryDequeue(out var room, out int time))
        {
            var (x, y) = room;
            if (x == n - 1 && y == m - 1) return time; // slip: `x == n - 1 && y == m - 1` -> `x == m - 1 && y == n - 1`
            if (closed[x, y]) continue;
            closed[x, y] = true; // slip: delete

            foreach (var (dx, dy) in doors)
            {
                int nx = x + dx, ny = y + dy;
                if (nx < 0 || nx >= n || ny < 0 || ny >= m || closed[nx, ny]) continue;
                int arrive = Math.Max(time, moveTime[nx][ny]) + 1; // slip: `Math.Max(time, moveTime[nx][ny]) + 1` -> `Math.Max(time + 1, moveTime[nx][ny])`
                rooms.Enqueue((nx, ny), arrive);
            }
        }
        return -1;
    }
}
