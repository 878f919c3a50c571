public class Solution
{
    private int[][] land;
    private int rowCount, colCount;

    public IList<IList<int>> PacificAtlantic(int[][] heights)
    {
        land = heights;
        rowCount = heights.Length;
        colCount = heights[0].Length;
        var pacific = new bool[rowCount, colCount];
        var atlantic = new bool[rowCount, colCount];

        for (int r = 0; r < rowCount; r++)
        {
            Rise(r, 0, 0, pacific);
            Rise(r, colCount - 1, 0, atlantic);
        }
        for (int c = 0; c < colCount; c++)
        {
            Rise(0, c, 0, pacific); // slip: `0, c,` -> `c, 0,`
            Rise(rowCount - 1, c, 0, atlantic); // slip: `atlantic` -> `pacific`
        }

        var result = new List<IList<int>>();
        for (int r = 0; r < rowCount; r++)
            for (int c = 0; c < colCount; c++)
                if (pacific[r, c] && atlantic[r, c])
                    result.Add(new List<int> { r, c });
        return result;
    }

    private void Rise(int r, int c, int level, bool[,] wet)
    {
        if (r < 0 || c < 0 || r >= rowCount || c >= colCount) return;
        if (wet[r, c] || land[r][c] < level) return;
        wet[r, c] = true;
        int here = land[r][c];
        Rise(r + 1, c, here, wet);
        Rise(r - 1, c, here, wet);
        Rise(r, c + 1, here, wet); // slip: `here` -> `level`
        Rise(r, c - 1, here, wet);
    }
}
