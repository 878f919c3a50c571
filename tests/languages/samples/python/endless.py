class Solution:
    def minCost(self, grid):
        return self.walk(grid, 0)

    def walk(self, grid, depth):
        return self.walk(grid, depth + 1) + grid[0][0]
