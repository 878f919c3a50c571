public class Solution
{
    public void WallsAndGates(int[][] rooms)
    {
        int m = rooms.Length, n = rooms[0].Length;
        var pending = new Queue<int[]>();
        for (int i = 0; i < m; i++)
            for (int j = 0; j < n; j++)
                if (rooms[i][j] == 0)
                    pending.Enqueue(new[] { i, j });

        int[] dx = { 0, 0, 1, -1 };
        int[] dy = { 1, -1, 0, 0 };
        int distance = 1; // slip: `1` -> `0`
        while (pending.Any())
        {
            int size = pending.Count;
            for (int s = 0; s < size; s++) // slip: `size` -> `pending.Count`
            {
                int[] cell = pending.Dequeue();
                for (int k = 0; k < 4; k++)
                {
                    int x = cell[0] + dx[k];
                    int y = cell[1] + dy[k]; // slip: `cell[1]` -> `cell[0]`
                    if (x < 0 || x >= m || y < 0 || y >= n || rooms[x][y] != int.MaxValue)
                        continue;
                    rooms[x][y] = distance;
                    pending.Enqueue(new[] { x, y });
                }
            }
            distance++;
        }
    }
}
