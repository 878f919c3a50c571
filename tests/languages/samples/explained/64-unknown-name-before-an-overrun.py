class Solution:
    def minPathSum(self, grid):
        r, c = len(grid), len(grid[0])
        return total + grid[r][c]
