import heapq


class Solution:
    def minTimeToReach(self, moveTime: List[List[int]]) -> int:
        n, m = len(moveTime), len(moveTime[0])
        arrival = [[float("inf")] * m for _ in range(n)]  # slip: `[[float("inf")] * m for _ in range(n)]` -> `[[float("inf")] * m] * n`
        arrival[0][0] = 0
        pq = [(0, 0, 0)]  # slip: `(0, 0, 0)` -> `(moveTime[0][0], 0, 0)`

        while pq:
            now, i, j = heapq.heappop(pq)
            for di, dj in [(-1, 0), (0, -1), (1, 0), (0, 1)]:
                ni, nj = i + di, j + dj
                if ni < 0 or nj < 0 or ni >= n or nj >= m:
                    continue
                leave = max(now, moveTime[ni][nj])  # slip: `[ni][nj]` -> `[i][j]`
                if leave + 1 < arrival[ni][nj]:
                    arrival[ni][nj] = leave + 1
                    heapq.heappush(pq, (leave + 1, ni, nj))
        return arrival[-1][-1]
