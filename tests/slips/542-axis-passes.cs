public class Solution {
    public int[][] UpdateMatrix(int[][] mat) {
        int rows = mat.Length, cols = mat[0].Length;
        int far = rows + cols; // slip: `rows + cols` -> `int.MaxValue`
        int[][] near = mat.Select(row => row.Select(v => v == 0 ? 0 : far).ToArray()).ToArray();
        foreach (var line in near) {
            for (int c = 1; c < cols; c++)
                line[c] = Math.Min(line[c], line[c - 1] + 1);
            for (int c = cols - 2; c >= 0; c--) // slip: `>=` -> `>`
                line[c] = Math.Min(line[c], line[c + 1] + 1);
        }
        for (int c = 0; c < cols; c++) {
            for (int r = 1; r < rows; r++)
                near[r][c] = Math.Min(near[r][c], near[r - 1][c] + 1);
            for (int r = rows - 2; r >= 0; r--)
                near[r][c] = Math.Min(near[r][c], near[r + 1][c] + 1); // slip: `near[r + 1]` -> `mat[r + 1]`
        }
        return near;
    }
}
