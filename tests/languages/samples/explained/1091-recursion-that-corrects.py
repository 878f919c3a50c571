class Solution:
    def shortestPathBinaryMatrix(self, grid):
        n = len(grid)
        best = [[n * n + 1] * n for _ in range(n)]

        def walk(r, c, length):
            if not (0 <= r < n and 0 <= c < n) or grid[r][c] or best[r][c] <= length:
                return
            best[r][c] = length
            for dr in (-1, 0, 1):
                for dc in (-1, 0, 1):
                    walk(r + dr, c + dc, length + 1)

        walk(0, 0, 1)
        return best[-1][-1] if best[-1][-1] <= n * n else -1
