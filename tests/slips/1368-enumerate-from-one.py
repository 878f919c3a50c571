import heapq


class Solution:
    def minCost(self, grid: List[List[int]]) -> int:
        m, n = len(grid), len(grid[0])
        finished = set()
        pq = [(0, 0, 0)]
        while pq:
            paid, i, j = heapq.heappop(pq)  # slip: `heapq.heappop(pq)` -> `pq.pop()`
            if i == m - 1 and j == n - 1:
                return paid
            if (i, j) in finished:
                continue
            finished.add((i, j))
            options = [(i, j + 1), (i, j - 1), (i + 1, j), (i - 1, j)]
            for sign, (x, y) in enumerate(options, 1):  # slip: `options, 1` -> `options`
                if 0 <= x < m and 0 <= y < n and (x, y) not in finished:
                    fee = int(sign != grid[i][j])  # slip: `!=` -> `==`
                    heapq.heappush(pq, (paid + fee, x, y))
        return -1
