from heapq import heappop, heappush


class Solution:
    def minimumObstacles(self, grid: List[List[int]]) -> int:
        h, w = len(grid), len(grid[0])
        fewest = [[float("inf")] * w for _ in range(h)]
        fewest[0][0] = 0
        heap = [(0, 0, 0)]
        while heap:
            cleared, y, x = heappop(heap)  # slip: `y, x` -> `x, y`
            if cleared > fewest[y][x]:
                continue
            for ny, nx in ((y, x + 1), (y + 1, x), (y, x - 1), (y - 1, x)):
                if not (0 <= ny < h and 0 <= nx < w):  # slip: `(0 <= ny < h and 0 <= nx < w)` -> `0 <= ny < h and 0 <= nx < w`
                    continue
                candidate = cleared + grid[ny][nx]
                if candidate < fewest[ny][nx]:  # slip: `<` -> `<=`
                    fewest[ny][nx] = candidate
                    heappush(heap, (candidate, ny, nx))
        return fewest[-1][-1]
