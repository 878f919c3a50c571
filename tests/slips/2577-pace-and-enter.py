class Solution:
    def minimumTime(self, grid: List[List[int]]) -> int:
        if min(grid[0][1], grid[1][0]) > 1:  # slip: `min` -> `max`
            return -1

        rows, cols = len(grid), len(grid[0])
        entered = [[False] * cols for _ in range(rows)]
        entered[0][0] = True
        events = [(0, 0, 0)]
        while events:
            clock, r, c = heapq.heappop(events)
            if r == rows - 1 and c == cols - 1:
                return clock
            for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
                if not (0 <= nr < rows and 0 <= nc < cols) or entered[nr][nc]:
                    continue
                arrive = clock + 1
                if arrive < grid[nr][nc]:
                    shortfall = grid[nr][nc] - arrive  # slip: `arrive` -> `clock`
                    arrive += shortfall + shortfall % 2
                entered[nr][nc] = True
                heapq.heappush(events, (arrive, nr, nc))  # slip: `heapq.heappush(events, ` -> `events.append(`
        return -1
