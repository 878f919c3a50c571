class Solution(object):
    def minCost(self, grid):
        return sum(1 for _ in xrange(len(grid)))
