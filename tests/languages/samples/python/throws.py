class Solution:
    def minCost(self, grid):
        print("about to look")
        return grid[len(grid)][0]
