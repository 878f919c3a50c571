class Solution:
    def numIslands(self, grid):
        side = len(grid)

        def sink(y, x):
            if 0 <= y < side and 0 <= x < len(grid[y]) and grid[y][x] == "1":
                grid[y][x] = "0"
                for dy, dx in ((0, 1), (1, 0), (0, -1), (-1, 0)):
                    sink(y + dy, x + dx)

        found = 0
        for y in range(side):
            for x in range(side):
                if grid[y][x] == "1":
                    found += 1
                    sink(y, x)
        return found
