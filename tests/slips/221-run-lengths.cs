public class Solution {
    public int MaximalSquare(char[][] matrix) {
        int width = matrix[0].Length;
        var tall = new int[width];
        int side = 0;
        foreach (char[] line in matrix) {
            for (int j = 0; j < width; j++) {
                tall[j] = line[j] == '1' ? tall[j] + 1 : 0; // slip: `'1'` -> `1`
            }
            int streak = 0;
            foreach (int t in tall) {
                if (t > side) streak++; // slip: `>` -> `>=`
                else streak = 0; // slip: delete
                if (streak > side) {
                    side++;
                    break;
                }
            }
        }
        return side * side;
    }
}
