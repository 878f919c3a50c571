class Solution(object):
    def largestIsland(self, grid):
        n = len(grid)

        def around(r, c):
            for x, y in [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)]:
                if 0 <= x < n and 0 <= y < n:
                    yield x, y

        def paint(r, c, color):
            grid[r][c] = color
            cells = [(r, c)]
            for i, j in cells:
                for x, y in around(i, j):
                    if grid[x][y] == 1:
                        grid[x][y] = color
                        cells.append((x, y))
            return len(cells)

        area = {0: 0}
        color = 2
        for r in range(n):
            for c in range(n):
                if grid[r][c] == 1:
                    area[color] = paint(r, c, color)
                    color += 1  # slip: delete

        best = max(area.values())  # slip: `max(area.values())` -> `0` no-water
        for r in range(n):
            for c in range(n):
                if grid[r][c] == 0:
                    touching = {grid[x][y] for x, y in around(r, c)}  # slip: `{grid[x][y] for x, y in around(r, c)}` -> `[grid[x][y] for x, y in around(r, c)]` island-counted-twice
                    best = max(best, 1 + sum(area[k] for k in touching))
        return best
