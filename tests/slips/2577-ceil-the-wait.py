import heapq


class Solution:
    def minimumTime(self, grid: List[List[int]]) -> int:
        if grid[0][1] > 1 and grid[1][0] > 1:  # slip: `grid[1][0] > 1` -> `grid[1][0] >= 1`
            return -1
        R, C = len(grid), len(grid[0])
        visited = {(0, 0)}
        events = [(0, 0, 0)]
        while events:
            now, r, c = heapq.heappop(events)
            if (r, c) == (R - 1, C - 1):
                return now
            for nr, nc in [(r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1)]:
                if 0 <= nr < R and 0 <= nc < C and (nr, nc) not in visited:
                    arrive = now + 1
                    short = grid[nr][nc] - arrive  # slip: `arrive` -> `now`
                    if short > 0:
                        arrive += (short + 1) // 2 * 2  # slip: `(short + 1)` -> `short`
                    visited.add((nr, nc))
                    heapq.heappush(events, (arrive, nr, nc))
        return -1
