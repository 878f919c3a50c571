class Solution:
    def minPathSum(self, grid):
        if len(grid[0]) == 1:
            return sum(row[0] for row in grid)
        total = sum(map(min, grid))
        return total
