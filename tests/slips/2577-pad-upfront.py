class Solution:
    def minimumTime(self, grid: List[List[int]]) -> int:
        if min(grid[0][1], grid[1][0]) > 1:  # slip: `min` -> `max`
            return -1
        m, n = len(grid), len(grid[0])
        # a cell is only ever entered at a time with the parity of r + c
        opens = {}
        for r, row in enumerate(grid):
            for c, t in enumerate(row):
                opens[r, c] = t + (t + r + c) % 2  # slip: `(t + r + c) % 2` -> `(r + c) % 2`
        del opens[0, 0]

        pq = [(0, 0, 0)]
        while pq:
            now, r, c = heapq.heappop(pq)
            if (r, c) == (m - 1, n - 1):
                return now
            for cell in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
                if cell in opens:
                    arrival = max(now + 1, opens.pop(cell))  # slip: `now + 1` -> `now`
                    heapq.heappush(pq, (arrival, *cell))
        return -1
