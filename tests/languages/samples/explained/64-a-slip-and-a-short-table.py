class Solution:
    def minPathSum(self, grid):
        height, width = len(grid), len(grid[0])
        best = [10**9 for _ in "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"]
        best[0] = 0
        for r in range(height):
            for c in range(width):
                above = best[c]
                if c == 0:
                    best[c] = above + grid[r][c]
                else:
                    best[c] = min(above, best[c - 1]) - grid[r][c]
        return best[width - 1]
