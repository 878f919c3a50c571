public class Solution {
    public int MaximalSquare(char[][] matrix) {
        int n = matrix[0].Length;
        int[] older = new int[n + 1];
        int[] newer = new int[n + 1];
        int side = 0;
        foreach (var line in matrix) {
            for (int j = 0; j < n; j++) {
                if (line[j] == '1') {
                    int limit = Math.Min(older[j], older[j + 1]);
                    newer[j + 1] = Math.Min(limit, newer[j]) + 1;
                    side = Math.Max(side, newer[j + 1]); // slip: `newer[j + 1]` -> `newer[j]`
                } else {
                    newer[j + 1] = 0; // slip: delete
                }
            }
            (older, newer) = (newer, older); // slip: `(older, newer) = (newer, older)` -> `older = newer`
        }
        return side * side;
    }
}
