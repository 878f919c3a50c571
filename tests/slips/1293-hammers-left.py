from collections import deque


class Solution:
    def shortestPath(self, grid: List[List[int]], k: int) -> int:
        rows, cols = len(grid), len(grid[0])
        most = [[-1] * cols for _ in range(rows)]  # slip: `-1` -> `0`
        most[0][0] = k
        states = deque([(0, 0, k, 0)])  # slip: `k, 0` -> `0, k`
        while states:
            r, c, hammers, walked = states.popleft()
            if (r, c) == (rows - 1, cols - 1):
                return walked
            for dr, dc in (1, 0), (0, 1), (-1, 0), (0, -1):
                nr, nc = r + dr, c + dc
                if nr < 0 or nc < 0 or nr == rows or nc == cols:
                    continue
                left = hammers - grid[nr][nc]
                if left > most[nr][nc]:
                    most[nr][nc] = left  # slip: `left` -> `hammers`
                    states.append((nr, nc, left, walked + 1))
        return -1
