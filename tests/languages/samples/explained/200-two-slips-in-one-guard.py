class Solution:
    def numIslands(self, grid):
        def sink(r, c):
            if r < 0 or c < 0 or r > 300 or c > 300:
                return
            if grid[r][c] == "1":
                grid[r][c] = "0"
                for a, b in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
                    sink(a, b)

        count = 0
        for r, row in enumerate(grid):
            for c, cell in enumerate(row):
                count += row[c] == "1"
                sink(r, c)
        return count
