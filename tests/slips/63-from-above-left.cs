public class Solution {
    public int UniquePathsWithObstacles(int[][] obstacleGrid) {
        int height = obstacleGrid.Length;
        int width = obstacleGrid[0].Length;
        var paths = new int[height, width];
        paths[0, 0] = 1 - obstacleGrid[0][0]; // slip: `1 - obstacleGrid[0][0]` -> `1`

        for (int y = 0; y < height; y++) {
            for (int x = 0; x < width; x++) {
                if (obstacleGrid[y][x] == 1) {
                    continue;
                }
                int above = y > 0 ? paths[y - 1, x] : 0;
                int left = x > 0 ? paths[y, x - 1] : 0; // slip: `x > 0` -> `x > 1`
                paths[y, x] += above + left; // slip: `+=` -> `=`
            }
        }
        return paths[height - 1, width - 1];
    }
}
