public class Solution
{
    private int[][] _grid;
    private int _fresh;

    public int OrangesRotting(int[][] grid)
    {
        _grid = grid;
        _fresh = grid.Sum(row => row.Count(v => v == 1));
        var wave = new List<int[]>();
        for (int i = 0; i < grid.Length; i++)
            for (int j = 0; j < grid[i].Length; j++)
                if (grid[i][j] == 2) wave.Add(new[] { i, j });

        int minutes = 0;
        while (wave.Count > 0 && _fresh > 0) // slip: ` && _fresh > 0)` -> `)`
        {
            var next = new List<int[]>();
            foreach (var o in wave)
            {
                TryInfect(o[0] - 1, o[1], next);
                TryInfect(o[0] + 1, o[1], next);
                TryInfect(o[0], o[1] - 1, next); // slip: `o[1] - 1` -> `o[1] + 1`
                TryInfect(o[0], o[1] + 1, next);
            }
            wave = next;
            minutes++;
        }
        return _fresh == 0 ? minutes : -1;
    }

    private void TryInfect(int i, int j, List<int[]> next)
    {
        if (i < 0 || j < 0 || i >= _grid.Length || j >= _grid[i].Length) return;
        if (_grid[i][j] != 1) return;
        _grid[i][j] = 2; // slip: delete
        _fresh--;
        next.Add(new[] { i, j });
    }
}
