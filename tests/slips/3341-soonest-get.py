import heapq
import math


class Solution:
    def minTimeToReach(self, moveTime: List[List[int]]) -> int:
        n, m = len(moveTime), len(moveTime[0])
        target = (n - 1, m - 1)  # slip: `n - 1, m - 1` -> `m - 1, n - 1`
        soonest = {(0, 0): 0}
        heap = [(0, (0, 0))]
        while heap:
            clock, room = heapq.heappop(heap)
            if room == target:
                break
            if clock > soonest[room]:
                continue
            i, j = room
            for x, y in ((i - 1, j), (i + 1, j), (i, j - 1), (i, j + 1)):
                if 0 <= x < n and 0 <= y < m:
                    t = max(clock, moveTime[x][y]) + 1  # slip: `clock, moveTime[x][y]) + 1` -> `clock + 1, moveTime[x][y])`
                    if t < soonest.get((x, y), math.inf):
                        soonest[(x, y)] = t
                        heapq.heappush(heap, (t, (x, y)))  # slip: `heapq.heappush(heap, ` -> `heap.append(`
        return soonest[target]
