public class Solution {
    public int[][] FloodFill(int[][] image, int sr, int sc, int color) {
        int source = image[sr][sc]; // slip: `[sr][sc]` -> `[sc][sr]`
        var patch = new HashSet<(int Row, int Col)>();

        void Collect(int r, int c) {
            if (r < 0 || c < 0 || r >= image.Length || c >= image[r].Length) return;
            if (image[r][c] != source) return; // slip: `!= source` -> `== color`
            if (!patch.Add((r, c))) return;
            Collect(r + 1, c);
            Collect(r - 1, c);
            Collect(r, c + 1);
            Collect(r, c - 1); // slip: `(r, ` -> `(r - 1, `
        }

        Collect(sr, sc);
        foreach (var pixel in patch) image[pixel.Row][pixel.Col] = color;
        return image;
    }
}
