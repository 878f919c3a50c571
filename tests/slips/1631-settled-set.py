import heapq

class Solution:
    def minimumEffortPath(self, heights: List[List[int]]) -> int:
        last_r, last_c = len(heights) - 1, len(heights[0]) - 1
        done = set()
        heap = [(0, 0, 0)]
        while True:
            effort, r, c = heapq.heappop(heap)
            if (r, c) == (last_r, last_c):
                return effort
            if (r, c) in done:
                continue
            done.add((r, c))
            for x, y in ((r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1)):
                if 0 <= x <= last_r and 0 <= y <= last_c and (x, y) not in done:
                    gap = abs(heights[x][y] - heights[r][c])  # slip: `abs(heights[x][y] - heights[r][c])` -> `heights[x][y] - heights[r][c]` signed-difference
                    heapq.heappush(heap, (max(effort, gap), x, y))  # slip: `max(effort, gap)` -> `gap` last-step-only
