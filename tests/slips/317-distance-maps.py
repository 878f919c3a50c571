import collections
import math


class Solution:
    def shortestDistance(self, grid: List[List[int]]) -> int:
        self.grid = grid
        self.h, self.w = len(grid), len(grid[0])
        homes = [(i, j) for i in range(self.h) for j in range(self.w) if grid[i][j] == 1]  # slip: `grid[i][j] == 1` -> `grid[i][j]`

        totals = None
        for home in homes:
            dist = self.walk_from(home)
            if totals is None:  # slip: `totals is None` -> `not totals` partial-reach
                totals = dist
            else:
                totals = {p: totals[p] + dist[p] for p in totals if p in dist}
        return min(totals.values(), default=-1)

    def walk_from(self, home):
        dist = {home: 0}
        q = collections.deque([home])
        while q:
            i, j = q.popleft()  # slip: `popleft` -> `pop` depth-first
            for x, y in ((i, j + 1), (i, j - 1), (i + 1, j), (i - 1, j)):
                if 0 <= x < self.h and 0 <= y < self.w:
                    if self.grid[x][y] == 0 and (x, y) not in dist:
                        dist[x, y] = dist[i, j] + 1
                        q.append((x, y))
        del dist[home]
        return dist
