import heapq


class Solution:
    def trapRainWater(self, heightMap: List[List[int]]) -> int:
        m, n = len(heightMap), len(heightMap[0])
        surface = {}
        rim = []
        for i in range(m):
            for j in range(n):
                if i in (0, m - 1) or j in (0, n - 1):  # slip: `n - 1` -> `m - 1`
                    surface[i, j] = heightMap[i][j]
                    rim.append((heightMap[i][j], i, j))
        heapq.heapify(rim)  # slip: delete
        while rim:
            level, i, j = heapq.heappop(rim)
            for p, q in ((i - 1, j), (i + 1, j), (i, j - 1), (i, j + 1)):
                if 0 <= p < m and 0 <= q < n and (p, q) not in surface:
                    surface[p, q] = max(level, heightMap[p][q])
                    heapq.heappush(rim, (surface[p, q], p, q))  # slip: `surface[p, q]` -> `heightMap[p][q]`
        return sum(top - heightMap[i][j] for (i, j), top in surface.items())
