public class Solution
{
    private struct Point
    {
        public int X, Y;
        public Point(int x, int y) { X = x; Y = y; }
    }

    public int[][] UpdateMatrix(int[][] mat)
    {
        int height = mat.Length, width = mat[0].Length;
        var result = new int[height][];
        var queue = new Queue<Point>();
        for (int y = 0; y < height; y++)
        {
            result[y] = new int[width];
            for (int x = 0; x < width; x++)
            {
                if (mat[y][x] == 0) queue.Enqueue(new Point(x, y)); // slip: `Point(x, y)` -> `Point(y, x)`
                else result[y][x] = int.MaxValue;
            }
        }

        while (queue.Any())
        {
            Point p = queue.Dequeue();
            int next = result[p.Y][p.X] + 1; // slip: `result` -> `mat`
            var around = new[] { new Point(p.X + 1, p.Y), new Point(p.X - 1, p.Y), new Point(p.X, p.Y + 1), new Point(p.X, p.Y - 1) };
            foreach (Point q in around)
            {
                bool inside = q.X >= 0 && q.X < width && q.Y >= 0 && q.Y < height;
                if (inside && next < result[q.Y][q.X])
                {
                    result[q.Y][q.X] = next;
                    queue.Enqueue(q); // slip: `(q)` -> `(p)`
                }
            }
        }
        return result;
    }
}
