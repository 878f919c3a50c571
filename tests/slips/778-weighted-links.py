class Solution:
    def swimInWater(self, grid: List[List[int]]) -> int:
        n = len(grid)
        links = []
        for r in range(n):
            for c in range(n):
                k = r * n + c
                if r:
                    links.append((max(grid[r][c], grid[r - 1][c]), k, k - n))  # slip: `max` -> `min`
                if c:
                    links.append((max(grid[r][c], grid[r][c - 1]), k, k - 1))
        links.sort()  # slip: `links.sort()` -> `sorted(links)`

        boss = list(range(n * n))

        def find(x):
            while boss[x] != x:
                boss[x] = boss[boss[x]]
                x = boss[x]
            return x

        for depth, a, b in links:
            boss[find(a)] = find(b)  # slip: `find(a)` -> `a`
            if find(0) == find(n * n - 1):
                return depth
        return grid[0][0]
