class Solution {
    public int uniquePathsWithObstacles(int[][] obstacleGrid) {
        int m = obstacleGrid.length;
        int n = obstacleGrid[0].length;
        long[][] routes = new long[m + 1][n + 1];
        routes[m][n - 1] = 1; // slip: `[n - 1]` -> `[n]`
        for (int i = m - 1; i >= 0; i--) {
            for (int j = n - 1; j >= 0; j--) { // slip: `j >= 0` -> `j > 0`
                if (obstacleGrid[i][j] == 1) {
                    continue; // slip: `continue` -> `break`
                }
                routes[i][j] = routes[i + 1][j] + routes[i][j + 1];
            }
        }
        return (int) routes[0][0];
    }
}
