class Solution:
    def minTimeToReach(self, moveTime: List[List[int]]) -> int:
        n, m = len(moveTime), len(moveTime[0])

        def doors(i, j):
            if i > 0:
                yield i - 1, j
            if j > 0:  # slip: `if` -> `elif`
                yield i, j - 1
            if i < n - 1:
                yield i + 1, j
            if j < m - 1:
                yield i, j + 1

        INF = 2 * 10 ** 9  # slip: `2 * 10 ** 9` -> `10 ** 9`
        arrival = defaultdict(lambda: INF)
        arrival[0, 0] = 0
        heap = [(0, 0, 0)]
        while heap:
            clock, i, j = heapq.heappop(heap)
            for a, b in doors(i, j):
                t = max(clock, moveTime[a][b]) + 1  # slip: `max(clock, moveTime[a][b]) + 1` -> `max(clock + 1, moveTime[a][b])`
                if t < arrival[a, b]:
                    arrival[a, b] = t
                    heapq.heappush(heap, (t, a, b))
        return arrival[n - 1, m - 1]
