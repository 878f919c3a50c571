import sys

class Solution:
    def maxAreaOfIsland(self, grid: List[List[int]]) -> int:
        sys.setrecursionlimit(10000)
        self.grid = grid
        biggest = 0  # slip: `0` -> `1` wrong-sentinel
        for i, row in enumerate(grid):
            for j in range(len(row)):
                biggest = max(biggest, self.area(i, j))
        return biggest

    def area(self, i, j):
        g = self.grid
        if i < 0 or j < 0:  # slip: `or` -> `and` wraps-around
            return 0
        if i >= len(g) or j >= len(g[0]) or g[i][j] == 0:
            return 0
        g[i][j] = 0
        vertical = self.area(i - 1, j) + self.area(i + 1, j)
        horizontal = self.area(i, j - 1) + self.area(i, j + 1)
        return 1 + vertical + horizontal
