class Solution:
    def minPathSum(self, grid: List[List[int]]) -> int:
        m, n = len(grid), len(grid[0])
        cost = [row[:] for row in grid]
        for i in range(m - 1, -1, -1):
            for j in range(n - 1, -1, -1):  # slip: `n - 1` -> `n - 2`
                options = []
                if i + 1 < m:
                    options.append(cost[i + 1][j])  # slip: `cost` -> `grid`
                if j + 1 < n:  # slip: `if` -> `elif`
                    options.append(cost[i][j + 1])
                if options:
                    cost[i][j] += min(options)
        return cost[0][0]
