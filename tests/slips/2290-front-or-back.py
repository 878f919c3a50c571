from collections import deque


class Solution:
    def minimumObstacles(self, grid: List[List[int]]) -> int:
        R, C = len(grid), len(grid[0])
        removed = [[float("inf")] * C for _ in range(R)]  # slip: `[[float("inf")] * C for _ in range(R)]` -> `[[float("inf")] * C] * R` shared-rows
        removed[0][0] = 0
        dq = deque([(0, 0)])
        while dq:
            y, x = dq.popleft()
            if (y, x) == (R - 1, C - 1):
                break
            for ny, nx in ((y + 1, x), (y, x + 1), (y - 1, x), (y, x - 1)):
                if not (0 <= ny < R and 0 <= nx < C):  # slip: `0 <= nx` -> `0 < nx`
                    continue
                total = removed[y][x] + grid[ny][nx]
                if total < removed[ny][nx]:
                    removed[ny][nx] = total
                    if grid[ny][nx]:
                        dq.append((ny, nx))
                    else:
                        dq.appendleft((ny, nx))  # slip: `appendleft` -> `append` wrong-frontier wrong-end
        return removed[-1][-1]
