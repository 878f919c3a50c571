class Solution:
    def minimumObstacles(self, grid: List[List[int]]) -> int:
        m, n = len(grid), len(grid[0])
        claimed = [[False] * n for _ in range(m)]
        claimed[0][0] = True
        free, removed = [(0, 0)], 0
        while True:
            blocked = []
            while free:
                i, j = free.pop()
                if i == m - 1 and j == n - 1:  # slip: `n - 1` -> `m - 1`
                    return removed
                for a, b in ((i + 1, j), (i - 1, j), (i, j + 1), (i, j - 1)):  # slip: `(i - 1, j), ` -> ``
                    if a < 0 or b < 0 or a == m or b == n or claimed[a][b]:
                        continue
                    claimed[a][b] = True
                    if grid[a][b]:
                        blocked.append((a, b))
                    else:
                        free.append((a, b))
            if not blocked:
                return -1
            free = blocked
            removed += 1  # slip: `+=` -> `=`
