import heapq


class Solution:
    def trapRainWater(self, heightMap: List[List[int]]) -> int:
        m, n = len(heightMap), len(heightMap[0])
        inner = {(i, j) for i in range(1, m - 1) for j in range(1, n - 1)}  # slip: `n - 1` -> `n`
        boundary = [
            (heightMap[i][j], i, j)
            for i in range(m)
            for j in range(n)
            if (i, j) not in inner
        ]
        heapq.heapify(boundary)  # slip: delete

        volume = 0
        while inner:
            wall, i, j = heapq.heappop(boundary)
            for cell in ((i - 1, j), (i + 1, j), (i, j - 1), (i, j + 1)):
                if cell in inner:
                    inner.remove(cell)
                    x, y = cell
                    floor = heightMap[x][y]
                    surface = max(wall, floor)
                    volume += surface - floor
                    heapq.heappush(boundary, (surface, x, y))  # slip: `surface` -> `floor`
        return volume
