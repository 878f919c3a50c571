public class Solution
{
    public int UniquePathsWithObstacles(int[][] obstacleGrid)
    {
        int m = obstacleGrid.Length, n = obstacleGrid[0].Length;
        var memo = new long?[m, n];

        long Ways(int r, int c)
        {
            if (r >= m || c >= n) return 0; // slip: `||` -> `&&`
            if (obstacleGrid[r][c] == 1) return 0;
            if (r == m - 1 && c == n - 1) return 1; // slip: `&&` -> `||` past-obstacle blocked-goal
            if (memo[r, c].HasValue) return memo[r, c].Value;

            long ways = Ways(r + 1, c) + Ways(r, c + 1);
            memo[r, c] = ways; // slip: delete every-path
            return ways;
        }

        return (int)Ways(0, 0);
    }
}
