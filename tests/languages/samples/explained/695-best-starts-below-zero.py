class Solution:
    def maxAreaOfIsland(self, grid):
        rows, cols, met = len(grid), len(grid[0]), set()
        most = -1

        def area(r, c):
            if not (0 <= r < rows and 0 <= c < cols) or grid[r][c] == 0 or (r, c) in met:
                return 0
            met.add((r, c))
            return 1 + area(r + 1, c) + area(r - 1, c) + area(r, c + 1) + area(r, c - 1)

        for r in range(rows):
            for c in range(cols):
                if grid[r][c] == 1 and (r, c) not in met:
                    most = max(most, area(r, c))
        return most
