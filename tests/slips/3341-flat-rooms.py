class Solution:
    def minTimeToReach(self, moveTime: List[List[int]]) -> int:
        n, m = len(moveTime), len(moveTime[0])
        opens = [t for row in moveTime for t in row]
        eta = [math.inf] * (n * m)
        eta[0] = 0
        heap = [(0, 0)]
        while heap:
            now, u = heapq.heappop(heap)
            if now > eta[u]:
                continue
            r, c = divmod(u, m)  # slip: `u, m` -> `u, n`
            doors = []
            if r > 0:
                doors.append(u - m)
            if r < n - 1:
                doors.append(u + m)
            if c > 0:  # slip: `c > 0` -> `c >= 0`
                doors.append(u - 1)
            if c < m - 1:
                doors.append(u + 1)
            for v in doors:
                t = max(now, opens[v]) + 1  # slip: `max(now, opens[v]) + 1` -> `max(now + 1, opens[v])`
                if t < eta[v]:
                    eta[v] = t
                    heapq.heappush(heap, (t, v))
        return eta[-1]
