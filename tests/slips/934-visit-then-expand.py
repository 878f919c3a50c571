from collections import deque


class Solution:
    DIRS = [(0, 1), (1, 0), (0, -1), (-1, 0)]

    def shortestBridge(self, grid: List[List[int]]) -> int:
        self.n = len(grid)
        self.visit = set()
        for r in range(self.n):
            for c in range(self.n):
                if grid[r][c] == 1:
                    self.collect(grid, r, c)
                    return self.expand(grid)

    def outside(self, r, c):
        return r < 0 or c < 0 or r >= self.n or c >= self.n  # slip: `c < 0 or ` -> ``

    def collect(self, grid, r, c):
        stack = [(r, c)]
        while stack:
            r, c = stack.pop()
            if self.outside(r, c) or grid[r][c] == 0 or (r, c) in self.visit:
                continue
            self.visit.add((r, c))
            for dr, dc in self.DIRS:
                stack.append((r + dr, c + dc))

    def expand(self, grid):
        q = deque(self.visit)
        flips = 0  # slip: `0` -> `1` counts-moves
        while q:
            for _ in range(len(q)):
                r, c = q.popleft()  # slip: `popleft` -> `pop` depth-first
                for dr, dc in self.DIRS:
                    nr, nc = r + dr, c + dc
                    if self.outside(nr, nc) or (nr, nc) in self.visit:
                        continue
                    if grid[nr][nc] == 1:
                        return flips
                    self.visit.add((nr, nc))
                    q.append((nr, nc))
            flips += 1
        return -1
