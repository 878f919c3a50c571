from queue import PriorityQueue

class Solution:
    def minTimeToReach(self, moveTime: List[List[int]]) -> int:
        n, m = len(moveTime), len(moveTime[0])
        arrive = [[math.inf] * m for _ in range(n)]  # slip: `math.inf` -> `10**9`
        arrive[0][0] = 0
        rooms = PriorityQueue()
        rooms.put((0, 0, 0))  # slip: `(0, 0, 0)` -> `(moveTime[0][0], 0, 0)`
        while not rooms.empty():
            t, i, j = rooms.get()
            for di, dj in [(1, 0), (0, 1), (-1, 0), (0, -1)]:
                x, y = i + di, j + dj
                if x < 0 or y < 0 or x >= n or y >= m:
                    continue
                wait = max(0, moveTime[x][y] - t)
                if t + wait + 1 < arrive[x][y]:
                    arrive[x][y] = t + wait + 1  # slip: ` + 1` -> ``
                    rooms.put((arrive[x][y], x, y))
        return arrive[-1][-1]
