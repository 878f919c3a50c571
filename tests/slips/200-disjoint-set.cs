public class Solution
{
    private int[] _parent;
    private int _count;

    public int NumIslands(char[][] grid)
    {
        var height = grid.Length;
        var width = grid[0].Length;
        _parent = Enumerable.Range(0, height * width).ToArray();
        _count = 0;

        for (var y = 0; y < height; y++)
        {
            for (var x = 0; x < width; x++)
            {
                if (grid[y][x] == '0') continue;
                _count++;
                var id = y * width + x;
                if (y > 0 && grid[y - 1][x] == '1') Union(id, id - width); // slip: `id - width` -> `id - height` rows-and-columns
                if (x > 0 && grid[y][x - 1] == '1') Union(id, id - 1); // slip: `if (x > 0` -> `else if (x > 0`
            }
        }
        return _count;
    }

    private int Find(int i)
    {
        if (_parent[i] != i) _parent[i] = Find(_parent[i]);
        return _parent[i];
    }

    private void Union(int a, int b)
    {
        int rootA = Find(a), rootB = Find(b);
        if (rootA == rootB) return; // slip: delete
        _parent[rootA] = rootB;
        _count--;
    }
}
