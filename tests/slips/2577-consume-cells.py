class Solution:
    def minimumTime(self, grid: List[List[int]]) -> int:
        if min(grid[0][1], grid[1][0]) > 1:  # slip: `min` -> `max`
            return -1
        m, n = len(grid), len(grid[0])
        pq = [(0, 0, 0)]
        grid[0][0] = -1
        while pq:
            t, i, j = heappop(pq)
            if (i, j) == (m - 1, n - 1):
                return t
            for x, y in (i + 1, j), (i - 1, j), (i, j + 1), (i, j - 1):
                if 0 <= x < m and 0 <= y < n and grid[x][y] >= 0:  # slip: `>= 0` -> `> 0`
                    arrive = t + 1
                    if grid[x][y] > arrive:
                        arrive = grid[x][y] + (grid[x][y] - arrive) % 2  # slip: `- arrive` -> `- t`
                    grid[x][y] = -1
                    heappush(pq, (arrive, x, y))
        return -1
