import heapq
import math


class Solution:
    def minimumTime(self, grid: List[List[int]]) -> int:
        if grid[0][1] > 1 and grid[1][0] > 1:  # slip: ` and ` -> ` or ` stuck-start
            return -1
        R, C = len(grid), len(grid[0])
        arrive = [[math.inf] * C for _ in range(R)]
        arrive[0][0] = 0
        todo = [(0, 0, 0)]
        while todo:
            t, i, j = heapq.heappop(todo)
            if t > arrive[i][j]:
                continue
            for x, y in ((i + 1, j), (i, j + 1), (i - 1, j), (i, j - 1)):
                if not (0 <= x < R and 0 <= y < C):
                    continue
                nt = max(t + 1, grid[x][y])  # slip: `grid[x][y]` -> `grid[i][j]`
                # the time always has the parity of the cell
                if nt % 2 != (x + y) % 2:  # slip: `(x + y)` -> `(i + j)` wrong-parity
                    nt += 1
                if nt < arrive[x][y]:
                    arrive[x][y] = nt
                    heapq.heappush(todo, (nt, x, y))
        return arrive[-1][-1]
