class Solution:
    def maxAreaOfIsland(self, grid):
        height, width = len(grid), len(grid[0])

        def area(r, c):
            grid[r][c] = 0
            for dr, dc in ((1, 0), (-1, 0), (0, 1), (0, -1)):
                y, x = r + dr, c + dc
                if 0 <= y < height and 0 <= x < width and grid[y][x] == 1:
                    return 1 + area(y, x)
            return 1

        best = 0
        for r in range(height):
            for c in range(width):
                if grid[r][c] == 1:
                    best = max(best, area(r, c))
        return best
