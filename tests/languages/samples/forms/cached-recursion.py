import sys

sys.setrecursionlimit(2000)


class Solution:
    def minCost(self, grid):
        @lru_cache(None)
        def depth(left):
            return depth(left - 1) + 1 if left else 0

        return depth(10_000) - 10_002 + len(grid) + len(grid[0])
