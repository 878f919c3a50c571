import heapq


class Solution:
    def swimInWater(self, grid: List[List[int]]) -> int:
        size = len(grid)

        def neighbors(y, x):
            if y > 0:
                yield y - 1, x
            if y < size - 1:
                yield y + 1, x
            if x > 0:  # slip: `x > 0` -> `x > 1` missing-direction
                yield y, x - 1
            if x < size - 1:
                yield y, x + 1

        frontier = [(grid[0][0], 0, 0)]  # slip: `grid[0][0]` -> `0` skips-start
        seen = {(0, 0)}
        water = 0
        while frontier:
            elevation, y, x = heapq.heappop(frontier)
            water = max(water, elevation)
            if (y, x) == (size - 1, size - 1):
                break
            for ny, nx in neighbors(y, x):
                if (ny, nx) not in seen:
                    seen.add((ny, nx))
                    heapq.heappush(frontier, (grid[ny][nx], ny, nx))  # slip: `heapq.heappush(frontier, ` -> `frontier.append(` wrong-frontier
        return water
