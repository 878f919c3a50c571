class Solution:
    def uniquePathsWithObstacles(self, grid):
        rows, cols = len(grid), len(grid[0])
        ways = [[0] * cols for _ in range(rows)]
        for r in range(rows):
            ways[r][0] = 1
        for c in range(cols):
            ways[0][c] = 1
        for r in range(1, rows):
            for c in range(1, cols):
                if grid[r][c] == 0:
                    ways[r][c] = ways[r - 1][c] + ways[r][c - 1]
        return ways[-1][-1]
