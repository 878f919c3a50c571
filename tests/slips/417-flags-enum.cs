public class Solution
{
    [Flags]
    enum Ocean { None = 0, Pacific = 1, Atlantic = 2, Both = 3 }

    public IList<IList<int>> PacificAtlantic(int[][] heights)
    {
        int m = heights.Length, n = heights[0].Length;
        var drains = new Ocean[m, n];
        for (int r = 0; r < m; r++)
        {
            Climb(heights, drains, r, 0, 0, Ocean.Pacific);
            Climb(heights, drains, r, n - 1, 0, Ocean.Atlantic);
        }
        for (int c = 0; c < n; c++)
        {
            Climb(heights, drains, 0, c, 0, Ocean.Pacific);
            Climb(heights, drains, m - 1, c, 0, Ocean.Atlantic); // slip: `m - 1` -> `n - 1`
        }

        var answer = new List<IList<int>>();
        for (int r = 0; r < m; r++)
            for (int c = 0; c < n; c++)
                if (drains[r, c] == Ocean.Both) answer.Add(new List<int> { r, c });
        return answer;
    }

    void Climb(int[][] h, Ocean[,] drains, int r, int c, int floor, Ocean ocean)
    {
        if (r < 0 || c < 0 || r == h.Length || c == h[0].Length) return;
        if ((drains[r, c] & ocean) != 0 || h[r][c] < floor) return; // slip: `< floor` -> `<= floor`
        drains[r, c] |= ocean; // slip: `|=` -> `=`
        Climb(h, drains, r + 1, c, h[r][c], ocean);
        Climb(h, drains, r - 1, c, h[r][c], ocean);
        Climb(h, drains, r, c + 1, h[r][c], ocean);
        Climb(h, drains, r, c - 1, h[r][c], ocean);
    }
}
