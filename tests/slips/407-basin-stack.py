class Solution:
    def trapRainWater(self, heightMap: List[List[int]]) -> int:
        m, n = len(heightMap), len(heightMap[0])
        seen = [[i in (0, m - 1) or j in (0, n - 1) for j in range(n)] for i in range(m)]
        walls = [(heightMap[i][j], i, j) for i in range(m) for j in range(n) if seen[i][j]]
        heapify(walls)  # slip: delete
        water = 0
        while walls:
            level, i, j = heappop(walls)
            basin = [(i, j)]
            while basin:
                i, j = basin.pop()
                for x, y in ((i + 1, j), (i - 1, j), (i, j + 1), (i, j - 1)):
                    if 0 <= x < m and 0 <= y < n and not seen[x][y]:
                        seen[x][y] = True
                        ground = heightMap[x][y]  # slip: `[x][y]` -> `[i][j]`
                        if ground < level:
                            water += level - ground
                            basin.append((x, y))  # slip: delete
                        else:
                            heappush(walls, (ground, x, y))
        return water
