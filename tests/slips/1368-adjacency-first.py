import heapq


class Solution:
    def minCost(self, grid: List[List[int]]) -> int:
        graph = self.build_graph(grid)
        target = len(graph) - 1
        paid = [None] * len(graph)
        heap = [(0, 0)]
        while paid[target] is None:
            cost, u = heapq.heappop(heap)
            if paid[u] is not None:
                continue
            paid[u] = cost
            for v, w in graph[u]:
                if paid[v] is None:
                    heapq.heappush(heap, (cost + w, v))  # slip: `cost + w` -> `w`
        return paid[target]

    def build_graph(self, grid):
        m, n = len(grid), len(grid[0])
        graph = [[] for _ in range(m * n)]
        for i in range(m):
            for j in range(n):
                options = [(i, j + 1), (i, j - 1), (i + 1, j), (i - 1, j)]
                for sign, (x, y) in enumerate(options, 1):  # slip: `options, 1` -> `options`
                    if 0 <= x < m and 0 <= y < n:
                        weight = int(sign != grid[i][j])  # slip: `grid[i][j]` -> `grid[x][y]`
                        graph[i * n + j].append((x * n + y, weight))
        return graph
