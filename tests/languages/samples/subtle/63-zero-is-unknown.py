class Solution:
    def uniquePathsWithObstacles(self, grid):
        rows, cols = len(grid), len(grid[0])
        known = [[0] * cols for _ in grid]

        def ways(r, c):
            if r == rows or c == cols or grid[r][c]:
                return 0
            if (r, c) == (rows - 1, cols - 1):
                return 1
            if not known[r][c]:
                known[r][c] = ways(r + 1, c) + ways(r, c + 1)
            return known[r][c]

        return ways(0, 0)
