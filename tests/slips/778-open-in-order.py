class DSU:
    def __init__(self, size):
        self.up = list(range(size))

    def root(self, v):
        while self.up[v] != v:
            self.up[v] = self.up[self.up[v]]
            v = self.up[v]
        return v

    def merge(self, a, b):
        self.up[self.root(a)] = self.root(b)  # slip: `self.up[self.root(a)]` -> `self.up[a]`


class Solution:
    def swimInWater(self, grid: List[List[int]]) -> int:
        n = len(grid)
        where = {}
        for i, row in enumerate(grid):
            for j, height in enumerate(row):
                where[height] = (i, j)

        dsu = DSU(n * n)
        for t in range(n * n):  # slip: `n * n` -> `n * n - 1`
            i, j = where[t]
            for di, dj in [(0, 1), (1, 0), (0, -1), (-1, 0)]:
                a, b = i + di, j + dj
                if 0 <= a < n and 0 <= b < n and grid[a][b] < t:
                    dsu.merge(i * n + j, a * n + b)
            if dsu.root(0) == dsu.root(n * n - 1):  # slip: `dsu.root(0)` -> `dsu.up[0]`
                return t
        return -1
