class Solution:
    def maxAreaOfIsland(self, grid):
        rows, cols = len(grid), len(grid[0])
        self.most = 0

        def sink(r, c, size):
            grid[r][c] = 0
            self.most = max(self.most, size)
            for a, b in ((r, c + 1), (r + 1, c), (r - 1, c), (r, c - 1)):
                if 0 <= a < rows and 0 <= b < cols and grid[a][b] == 1:
                    size += 1
                    sink(a, b, size)

        for r in range(rows):
            for c in range(cols):
                if grid[r][c] == 1:
                    sink(r, c, 1)
        return self.most
