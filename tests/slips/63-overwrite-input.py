class Solution:
    def uniquePathsWithObstacles(self, obstacleGrid: List[List[int]]) -> int:
        g = obstacleGrid
        for i, row in enumerate(g):
            for j, blocked in enumerate(row):
                if blocked:
                    row[j] = 0  # slip: `= 0` -> `== 0`
                elif i == 0 and j == 0:  # slip: `and` -> `or`
                    row[j] = 1
                else:
                    up = g[i - 1][j] if i > 0 else 0
                    left = row[j - 1] if j > 0 else 0  # slip: `j > 0` -> `j >= 0`
                    row[j] = up + left
        return g[-1][-1]
