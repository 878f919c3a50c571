from collections import deque


class Solution:
    def shortestPath(self, grid: List[List[int]], k: int) -> int:
        m, n = len(grid), len(grid[0])
        if k >= m + n - 2:
            return m + n - 2  # slip: `- 2` -> `- 1`

        start = (0, 0, k)
        steps = {start: 0}
        queue = deque([start])
        while queue:
            state = queue.popleft()
            r, c, quota = state
            if (r, c) == (m - 1, n - 1):
                return steps[state]
            for x, y in ((r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1)):
                if x < 0 or y < 0 or x == m or y == n:
                    continue
                remaining = quota - grid[x][y]  # slip: `quota` -> `k`
                following = (x, y, remaining)
                if remaining >= 0 and following not in steps:  # slip: `>=` -> `>`
                    steps[following] = steps[state] + 1
                    queue.append(following)
        return -1
