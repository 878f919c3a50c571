public class Solution {
    private record struct Point(int Row, int Col);

    private static readonly Point[] Offsets = { new(1, 0), new(-1, 0), new(0, 1), new(0, -1) }; // slip: `new(0, -1)` -> `new(-1, -1)`

    public int NumIslands(char[][] grid) {
        int islands = 0;
        var queue = new Queue<Point>();
        for (int i = 0; i < grid.Length; i++) {
            for (int j = 0; j < grid[i].Length; j++) {
                if (grid[i][j] != '1') continue; // slip: `!= '1'` -> `== '0'`
                islands++;
                grid[i][j] = '#';
                queue.Enqueue(new Point(i, j));
                while (queue.TryDequeue(out Point p)) {
                    foreach (Point o in Offsets) {
                        int r = p.Row + o.Row, c = p.Col + o.Col; // slip: `p.Col` -> `j`
                        if (r < 0 || r >= grid.Length || c < 0 || c >= grid[r].Length) continue;
                        if (grid[r][c] == '1') {
                            grid[r][c] = '#';
                            queue.Enqueue(new Point(r, c));
                        }
                    }
                }
            }
        }
        return islands;
    }
}
