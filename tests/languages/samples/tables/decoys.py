class Solution:
    def minCost(self, grid):
        m, n = len(grid), len(grid[0])
        visited = [[0] * n for _ in range(m)]
        turns = [[0] * n for _ in range(m)]
        row = [0] + [inf] * (n - 1)
        for i, j in product(range(m), range(n)):
            visited[i][j] = turns[i][j] = int(i + j > 0)
            above = row[j] + (i > 0 and grid[i - 1][j] != 3)
            row[j] = min(above, row[j - 1] + (grid[i][j - 1] != 1)) if j else above
        return row[-1]
