class Solution:
    def minCost(self, grid):
        rows = len(grid)
        for row in range(rows)
            pass
