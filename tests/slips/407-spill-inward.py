import heapq


class Solution:
    def trapRainWater(self, heightMap: List[List[int]]) -> int:
        rows, cols = len(heightMap), len(heightMap[0])
        rim, inside = [], set()
        for r in range(rows):
            for c in range(cols):
                if r in (0, rows - 1) or c in (0, cols - 1):
                    rim.append((heightMap[r][c], r, c))
                else:
                    inside.add((r, c))
        heapq.heapify(rim)  # slip: delete

        volume = 0
        while inside:
            level, r, c = heapq.heappop(rim)
            for nr, nc in [(r, c + 1), (r, c - 1), (r + 1, c), (r - 1, c)]:
                if (nr, nc) not in inside:
                    continue
                inside.discard((nr, nc))
                ground = heightMap[nr][nc]
                surface = max(level, ground)
                volume += surface - ground  # slip: `surface` -> `level`
                heapq.heappush(rim, (surface, nr, nc))  # slip: `surface` -> `ground`
        return volume
