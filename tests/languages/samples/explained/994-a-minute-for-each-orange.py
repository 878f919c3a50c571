class Solution:
    def orangesRotting(self, grid):
        rows, cols = len(grid), len(grid[0])
        cells = [(r, c) for r in range(rows) for c in range(cols)]
        waiting = deque((r, c) for r, c in cells if grid[r][c] == 2)
        left = sum(row.count(1) for row in grid)
        clock = 0
        while waiting:
            r, c = waiting.popleft()
            for a, b in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
                if not (0 <= a < rows and 0 <= b < cols):
                    continue
                if grid[a][b] == 1:
                    grid[a][b] = 2
                    left -= 1
                    waiting.append((a, b))
            clock += 1
        return -1 if left else clock
