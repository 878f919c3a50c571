public class Solution {
    public IList<IList<int>> PacificAtlantic(int[][] heights) {
        int m = heights.Length, n = heights[0].Length;
        var wet = new bool[2, m, n];
        var work = new Stack<(int Ocean, int R, int C, int From)>();
        for (int r = 0; r < m; r++) {
            work.Push((0, r, 0, 0));
            work.Push((1, r, n - 1, 0));
        }
        for (int c = 0; c < n; c++) {
            work.Push((0, 0, c, 0));
            work.Push((1, m - 1, c, 0)); // slip: `(1, m` -> `(0, m`
        }
        while (work.Count > 0) {
            var (ocean, r, c, previous) = work.Pop();
            if (r < 0 || r >= m || c < 0 || c >= n) continue;
            int h = heights[r][c];
            if (wet[ocean, r, c] || h < previous) continue; // slip: `h < previous` -> `h > previous`
            wet[ocean, r, c] = true;
            work.Push((ocean, r + 1, c, h));
            work.Push((ocean, r - 1, c, h));
            work.Push((ocean, r, c + 1, h));
            work.Push((ocean, r, c - 1, h)); // slip: `c - 1` -> `c + 1`
        }
        var answer = new List<IList<int>>();
        for (int r = 0; r < m; r++)
            for (int c = 0; c < n; c++)
                if (wet[0, r, c] && wet[1, r, c])
                    answer.Add(new List<int> { r, c });
        return answer;
    }
}
