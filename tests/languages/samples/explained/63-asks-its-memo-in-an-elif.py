class Solution:
    def uniquePathsWithObstacles(self, grid):
        rows, cols = len(grid), len(grid[0])
        known = [[0] * cols for _ in range(rows)]

        def ways(r, c):
            if r == rows or c == cols or grid[r][c]:
                return 0
            elif known[r][c]:
                return known[r][c]
            known[r][c] = (r + c == rows + cols - 2) + ways(r + 1, c) + ways(r, c + 1)
            return known[r][c]

        return ways(0, 0)
