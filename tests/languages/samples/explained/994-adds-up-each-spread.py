class Solution:
    def orangesRotting(self, grid):
        cells = [(r, c) for r in range(len(grid)) for c in range(len(grid[0]))]

        def spread(row, col):
            queue, last = deque([(row, col, 0)]), 0
            while queue:
                r, c, last = queue.popleft()
                for a, b in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
                    if 0 <= a < len(grid) and 0 <= b < len(grid[0]) and grid[a][b] == 1:
                        grid[a][b] = 3
                        queue.append((a, b, last + 1))
            return last

        minutes = sum([spread(r, c) for r, c in cells if grid[r][c] == 2])
        return -1 if any(1 in row for row in grid) else minutes
