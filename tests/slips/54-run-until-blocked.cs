public class Solution {
    public IList<int> SpiralOrder(int[][] matrix) {
        int rows = matrix.Length, cols = matrix[0].Length;
        var taken = new bool[rows, cols];
        var result = new List<int> { matrix[0][0] };
        taken[0, 0] = true; // slip: delete
        var headings = new (int dr, int dc)[] { (0, 1), (1, 0), (0, -1), (-1, 0) };
        int r = 0, c = 0;

        bool Free(int y, int x) => y >= 0 && y < rows && x >= 0 && x < cols && !taken[y, x]; // slip: `x >= 0` -> `x > 0`

        while (result.Count < rows * cols) { // slip: `< rows` -> `<= rows`
            foreach (var (dr, dc) in headings) {
                while (Free(r + dr, c + dc)) {
                    r += dr;
                    c += dc;
                    taken[r, c] = true;
                    result.Add(matrix[r][c]);
                }
            }
        }
        return result;
    }
}
