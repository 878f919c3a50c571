class Solution(object):
    def minCost(self, grid):
        print "rows", len(grid)
        return 0
