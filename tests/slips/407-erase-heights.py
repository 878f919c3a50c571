class Solution:
    def trapRainWater(self, heightMap: List[List[int]]) -> int:
        m, n = len(heightMap), len(heightMap[0])
        if m < 3 or n < 3:  # slip: `m < 3` -> `m <= 3`
            return 0

        edge = []
        for i in range(m):
            for j in range(n):
                if not (0 < i < m - 1 and 0 < j < n - 1):
                    edge.append((heightMap[i][j], i, j))
                    heightMap[i][j] = None
        heapq.heapify(edge)  # slip: delete

        tide = water = 0
        while edge:
            ground, i, j = heapq.heappop(edge)
            tide = max(tide, ground)
            water += tide - ground
            for x, y in ((i - 1, j), (i + 1, j), (i, j - 1), (i, j + 1)):
                if 0 <= x < m and 0 <= y < n and heightMap[x][y] is not None:  # slip: ` is not None` -> ``
                    heapq.heappush(edge, (heightMap[x][y], x, y))
                    heightMap[x][y] = None
        return water
