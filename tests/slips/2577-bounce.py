from heapq import heappush, heappop


class Solution:
    def minimumTime(self, grid: List[List[int]]) -> int:
        if grid[0][1] > 1 and grid[1][0] > 1:  # slip: `and` -> `or` stuck-start
            return -1
        m, n = len(grid), len(grid[0])
        queued = [[False] * n for _ in range(m)]
        queued[0][0] = True
        pq = [(0, 0, 0)]
        while pq:
            time, i, j = heappop(pq)
            if i == m - 1 and j == n - 1:
                return time
            for x, y in (i - 1, j), (i + 1, j), (i, j - 1), (i, j + 1):
                if x < 0 or y < 0 or x >= m or y >= n or queued[x][y]:
                    continue
                arrival = time + 1
                if grid[x][y] > arrival:
                    # stepping back and forth costs two seconds a go
                    arrival = grid[x][y] + (grid[x][y] - arrival) % 2  # slip: `- arrival` -> `- time` wrong-parity
                queued[x][y] = True
                heappush(pq, (arrival, x, y))
        return -1
