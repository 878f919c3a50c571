class Solution:
    def uniquePathsWithObstacles(self, grid):
        rows, cols = len(grid), len(grid[0])
        ways = [[0] * (cols + 1) for _ in range(rows + 1)]
        ways[rows - 1][cols - 1] = 1
        for r in reversed(range(rows)):
            for c in reversed(range(cols)):
                if not grid[r][c]:
                    ways[r][c] += ways[r + 1][c] + ways[r][c + 1]
        return ways[0][0]
