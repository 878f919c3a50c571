class Solution:
    def shortestPath(self, grid: List[List[int]], k: int) -> int:
        m, n = len(grid), len(grid[0])
        if k >= m + n - 3:
            return m + n - 2  # slip: `- 2` -> `- 1`

        record = {(0, 0): k}
        frontier = {(0, 0): k}
        for steps in itertools.count():
            if not frontier:
                return -1
            if (m - 1, n - 1) in frontier:
                return steps
            following = {}
            for (r, c), budget in frontier.items():
                for nr, nc in ((r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1)):
                    if nr < 0 or nc < 0 or nr == m or nc == n:
                        continue
                    left = budget - grid[nr][nc]  # slip: `budget` -> `k`
                    if left > record.get((nr, nc), -1):  # slip: `-1` -> `0`
                        record[nr, nc] = left
                        following[nr, nc] = left
            frontier = following
