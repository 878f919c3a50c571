class Solution:
    def uniquePathsWithObstacles(self, grid):
        rows, cols = len(grid), len(grid[0])

        @cache
        def ways(r, c):
            if r == rows - 1 and c == cols - 1:
                return 1
            if r >= rows or c >= cols:
                return 0
            if grid[r][c] == 1:
                return 0
            return ways(r + 1, c) + ways(r, c + 1)

        return ways(0, 0)
