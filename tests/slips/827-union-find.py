class DSU:
    def __init__(self, count):
        self.parent = list(range(count))
        self.size = [1] * count

    def find(self, x):
        while self.parent[x] != x:
            self.parent[x] = self.parent[self.parent[x]]
            x = self.parent[x]
        return x

    def union(self, a, b):
        a, b = self.find(a), self.find(b)
        if a == b: return  # slip: delete island-counted-twice
        if self.size[a] < self.size[b]:
            a, b = b, a
        self.parent[b] = a
        self.size[a] += self.size[b]


class Solution:
    def largestIsland(self, grid: List[List[int]]) -> int:
        n = len(grid)
        dsu = DSU(n * n)
        water = []
        for r in range(n):
            for c in range(n):
                if not grid[r][c]:
                    water.append((r, c))
                    continue
                if r and grid[r - 1][c]:
                    dsu.union(r * n + c, (r - 1) * n + c)
                if c and grid[r][c - 1]:
                    dsu.union(r * n + c, r * n + c - 1)
        if not water:
            return n * n

        best = 0
        for r, c in water:
            roots = set()
            for x, y in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
                if 0 <= x < n and 0 <= y < n and grid[x][y]:
                    roots.add(dsu.find(x * n + y))
            best = max(best, 1 + sum(dsu.size[root] for root in roots))  # slip: `1 + ` -> `` new-cell-uncounted
        return best
