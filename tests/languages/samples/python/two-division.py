class Solution(object):
    def minCost(self, grid):
        middle = (len(grid) + len(grid[0])) / 2
        return middle
