# A wrong solution to 1368, to try the judge on: it only ever moves right and down.
class Solution:
    def minCost(self, grid: List[List[int]]) -> int:
        rows, cols = len(grid), len(grid[0])
        cost = [[inf] * cols for _ in range(rows)]
        cost[0][0] = 0
        for r in range(rows):
            for c in range(cols):
                if r > 0:
                    cost[r][c] = min(cost[r][c], cost[r - 1][c] + (grid[r - 1][c] != 3))
                if c > 0:
                    cost[r][c] = min(cost[r][c], cost[r][c - 1] + (grid[r][c - 1] != 1))
        return cost[-1][-1]
