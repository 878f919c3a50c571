class Solution:
    def shortestDistance(self, grid: List[List[int]]) -> int:
        m, n = len(grid), len(grid[0])
        sums = [[0] * n for _ in range(m)]  # slip: `[[0] * n for _ in range(m)]` -> `[[0] * n] * m` shared-rows
        houses = [(r, c) for r in range(m) for c in range(n) if grid[r][c] == 1]
        walkable = 0  # land that every house so far has reached holds this value
        for house in houses:
            level, d = [house], 0
            while level:
                d += 1
                nxt = []
                for r, c in level:
                    for x, y in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
                        if 0 <= x < m and 0 <= y < n and grid[x][y] == walkable:
                            grid[x][y] -= 1
                            sums[x][y] += d  # slip: `+=` -> `=` last-step-only single-source
                            nxt.append((x, y))
                level = nxt
            walkable -= 1
        spots = [sums[r][c] for r in range(m) for c in range(n) if grid[r][c] == walkable]
        return min(spots, default=-1)
