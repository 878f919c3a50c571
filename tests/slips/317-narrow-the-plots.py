class Solution:
    def shortestDistance(self, grid: List[List[int]]) -> int:
        plots = {}
        homes = []
        for i, row in enumerate(grid):
            for j, kind in enumerate(row):
                if kind == 0:
                    plots[i, j] = 0
                elif kind == 1:
                    homes.append((i, j))

        for home in homes:
            reached = {}
            q = deque([(home, 0)])
            while q:
                (i, j), d = q.popleft()
                for nxt in ((i + 1, j), (i, j + 1), (i - 1, j), (i, j - 1)):
                    if nxt in plots and nxt not in reached:
                        reached[nxt] = plots[nxt] + d + 1  # slip: `plots[nxt] + ` -> ``
                        q.append((nxt, d + 1))
            plots = reached  # slip: `plots = reached` -> `plots.update(reached)`

        return min(plots.values(), default=-1)  # slip: `, default=-1` -> ``
