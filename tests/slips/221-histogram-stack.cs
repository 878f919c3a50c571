public class Solution {
    public int MaximalSquare(char[][] matrix) {
        int n = matrix[0].Length;
        int[] heights = new int[n + 1];
        int side = 0;
        foreach (char[] row in matrix) {
            for (int j = 0; j < n; j++) {
                heights[j] = row[j] == '1' ? heights[j] + 1 : 0; // slip: `: 0` -> `: heights[j]`
            }
            var stack = new Stack<int>();
            for (int j = 0; j <= n; j++) { // slip: `j <= n` -> `j < n`
                while (stack.Count > 0 && heights[stack.Peek()] >= heights[j]) {
                    int height = heights[stack.Pop()];
                    int width = stack.Count == 0 ? j : j - stack.Peek() - 1; // slip: `stack.Peek() - 1` -> `stack.Peek()`
                    side = Math.Max(side, Math.Min(height, width));
                }
                stack.Push(j);
            }
        }
        return side * side;
    }
}
