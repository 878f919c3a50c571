public class Solution
{
    public int[][] UpdateMatrix(int[][] mat)
    {
        int rows = mat.Length;
        int cols = mat[0].Length;
        var answer = mat.Select(line => new int[cols]).ToArray();
        var work = new Queue<Tuple<int, int>>();

        for (int r = 0; r < rows; r++)
        {
            for (int c = 0; c < cols; c++)
            {
                if (mat[r][c] == 1 && Around(r, c, rows, cols).Any(p => mat[p.Item1][p.Item2] == 0)) // slip: `Any` -> `All`
                {
                    answer[r][c] = 1;
                    work.Enqueue(Tuple.Create(r, c));
                }
            }
        }

        while (work.Any())
        {
            var cur = work.Dequeue();
            foreach (var next in Around(cur.Item1, cur.Item2, rows, cols))
            {
                int y = next.Item1, x = next.Item2;
                if (mat[y][x] == 0 || answer[y][x] > 0) continue; // slip: `mat[y][x] == 0 || ` -> ``
                answer[y][x] = answer[cur.Item1][cur.Item2] + 1;
                work.Enqueue(next);
            }
        }
        return answer; // slip: `answer` -> `mat`
    }

    private List<Tuple<int, int>> Around(int r, int c, int rows, int cols)
    {
        var list = new List<Tuple<int, int>>();
        if (r > 0) list.Add(Tuple.Create(r - 1, c));
        if (c > 0) list.Add(Tuple.Create(r, c - 1));
        if (r < rows - 1) list.Add(Tuple.Create(r + 1, c));
        if (c < cols - 1) list.Add(Tuple.Create(r, c + 1));
        return list;
    }
}
