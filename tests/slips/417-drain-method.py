class Solution:
    def pacificAtlantic(self, heights: List[List[int]]) -> List[List[int]]:
        self.land = heights
        self.m, self.n = len(heights), len(heights[0])
        north = [(0, c) for c in range(self.n)]
        south = [(self.m - 1, c) for c in range(self.n)]
        west = [(r, 0) for r in range(self.m)]
        east = [(r, self.n - 1) for r in range(self.m)]  # slip: `range(self.m)` -> `range(self.n)`
        both = self.basin(north + west) & self.basin(south + east)  # slip: `&` -> `and`
        return [list(cell) for cell in sorted(both)]

    def basin(self, coast):
        drains = set(coast)  # slip: `set(coast)` -> `set()`
        while coast:
            r, c = coast.pop()
            for nr, nc in ((r, c + 1), (r, c - 1), (r + 1, c), (r - 1, c)):
                if not (0 <= nr < self.m and 0 <= nc < self.n):
                    continue
                if (nr, nc) in drains or self.land[nr][nc] < self.land[r][c]:
                    continue
                drains.add((nr, nc))
                coast.append((nr, nc))
        return drains
