class Solution:
    def shortestPathBinaryMatrix(self, grid):
        n = len(grid)
        if grid[0][0]:
            return -1
        waiting = deque([(0, 0, 1)])
        grid[0][0] = 1
        while waiting:
            r, c, cells = waiting.popleft()
            for nr in range(max(r - 1, 0), min(r + 2, n)):
                for nc in range(max(c - 1, 0), min(c + 2, n)):
                    if grid[nr][nc]:
                        continue
                    if nr == n - 1 and nc == n - 1:
                        return cells + 1
                    grid[nr][nc] = 1
                    waiting.append((nr, nc, cells + 1))
        return -1
