public class Solution {
    public int TrapRainWater(int[][] heightMap) {
        int rows = heightMap.Length, cols = heightMap[0].Length;
        var rim = new PriorityQueue<(int R, int C), int>();
        var closed = new bool[rows, cols];
        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < cols; c++) {
                if (r == 0 || c == 0 || r == rows - 1 || c == cols - 1) { // slip: `c == cols - 1` -> `c == cols`
                    rim.Enqueue((r, c), heightMap[r][c]);
                    closed[r, c] = true;
                }
            }
        }

        var steps = new[] { (0, 1), (0, -1), (1, 0), (-1, 0) };
        int volume = 0;
        while (rim.TryDequeue(out var cell, out int level)) {
            foreach (var (dr, dc) in steps) {
                int r = cell.R + dr, c = cell.C + dc;
                if (r < 0 || c < 0 || r >= rows || c >= cols || closed[r, c]) continue;
                closed[r, c] = true;
                int surface = Math.Max(level, heightMap[r][c]);
                volume += surface - heightMap[r][c]; // slip: `surface` -> `level`
                rim.Enqueue((r, c), surface); // slip: `surface` -> `heightMap[r][c]`
            }
        }
        return volume;
    }
}
