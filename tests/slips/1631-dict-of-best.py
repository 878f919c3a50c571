from heapq import heappop, heappush


class Solution:
    def minimumEffortPath(self, heights: List[List[int]]) -> int:
        target = (len(heights) - 1, len(heights[0]) - 1)
        best = {(0, 0): 0}
        heap = [(0, (0, 0))]
        while heap:
            effort, here = heappop(heap)
            if here == target:
                return effort
            if effort > best[here]:  # slip: `>` -> `>=`
                continue
            r, c = here
            for x, y in ((r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c)):
                if 0 <= x <= target[0] and 0 <= y <= target[1]:
                    climb = abs(heights[x][y] - heights[r][c])  # slip: `abs` -> ``
                    worst = max(effort, climb)  # slip: `max(effort, climb)` -> `effort + climb`
                    if worst < best.get((x, y), math.inf):
                        best[x, y] = worst
                        heappush(heap, (worst, (x, y)))
        return 0
