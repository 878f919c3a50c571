class Solution:
    def minCost(self, grid):
        m, n = len(grid), len(grid[0])
        f = [[inf] * (n + 1) for _ in range(m + 1)]
        for i, j in product(range(m), range(n)):
            steps = f[i + 1][j] + (grid[i][j - 1] != 1), f[i][j + 1] + (grid[i - 1][j] != 3)
            f[i + 1][j + 1] = min(steps) if i or j else 0
        return f[m][n]
