class Solution:
    def uniquePathsWithObstacles(self, grid):
        ways = [[0] * len(row) for row in grid]
        for r, row in enumerate(grid):
            for c, blocked in enumerate(row):
                if blocked:
                    ways[r][c] = 0
                elif r * c == 0:
                    ways[r][c] = 1
                else:
                    ways[r][c] = ways[r - 1][c] + ways[r][c - 1]
        return ways[-1][-1]
