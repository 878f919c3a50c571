import heapq


def entry_time(now, opens):
    if opens <= now + 1:
        return now + 1
    idle = opens - now - 1
    return opens + idle % 2  # slip: `opens + idle % 2` -> `opens`


class Solution:
    def minimumTime(self, grid: List[List[int]]) -> int:
        if min(grid[0][1], grid[1][0]) > 1:  # slip: `min` -> `max`
            return -1
        m, n = len(grid), len(grid[0])
        queued = {0}
        pq = [(0, 0)]
        while pq:
            now, cell = heapq.heappop(pq)
            if cell == m * n - 1:
                return now
            r, c = divmod(cell, n)  # slip: `cell, n` -> `cell, m`
            for dr, dc in zip((0, 0, 1, -1), (1, -1, 0, 0)):
                i, j = r + dr, c + dc
                if 0 <= i < m and 0 <= j < n and i * n + j not in queued:
                    queued.add(i * n + j)
                    heapq.heappush(pq, (entry_time(now, grid[i][j]), i * n + j))
        return -1
