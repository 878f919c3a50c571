import heapq


class Solution:
    def minTimeToReach(self, moveTime: List[List[int]]) -> int:
        n = len(moveTime)
        m = len(moveTime[0])
        arrived = {}
        pq = [(0, 0, 0)]  # slip: `(0, 0, 0)` -> `(moveTime[0][0], 0, 0)` waits-at-start
        steps = [0, 1, 0, -1, 0]

        while pq:
            now, i, j = heapq.heappop(pq)
            if (i, j) in arrived:
                continue
            arrived[i, j] = now
            for k in range(4):
                x = i + steps[k]
                y = j + steps[k + 1]
                if x < 0 or y < 0 or x == n or y == m or (x, y) in arrived:
                    continue
                leave = max(now, moveTime[x][y])  # slip: `moveTime[x][y]` -> `moveTime[i][j]`
                heapq.heappush(pq, (leave + 1, x, y))  # slip: `heapq.heappush(pq, (leave + 1, x, y))` -> `pq.append((leave + 1, x, y))` wrong-frontier

        return arrived[n - 1, m - 1]
