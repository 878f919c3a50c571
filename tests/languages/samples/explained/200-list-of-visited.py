class Solution:
    def numIslands(self, grid):
        rows, cols = len(grid), len(grid[0])
        seen = []
        islands = 0
        for i in range(rows):
            for j in range(cols):
                stack = [(i, j)]
                before = len(seen)
                while stack:
                    r, c = stack.pop()
                    if 0 <= r < rows and 0 <= c < cols and grid[r][c] == "1" and (r, c) not in seen:
                        seen.append((r, c))
                        stack += [(r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)]
                islands += len(seen) > before
        return islands
