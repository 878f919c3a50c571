from collections import defaultdict, deque


class Solution:
    def shortestDistance(self, grid: List[List[int]]) -> int:
        rows, cols = len(grid), len(grid[0])

        def reachable(start):
            seen = {start}
            queue = deque([(start, 0)])
            while queue:
                (r, c), d = queue.popleft()
                for nr, nc in ((r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c)):
                    if 0 <= nr < rows and 0 <= nc < cols and (nr, nc) not in seen:
                        seen.add((nr, nc))
                        if grid[nr][nc] == 0:  # slip: `== 0` -> `!= 2`
                            queue.append(((nr, nc), d + 1))
                            yield (nr, nc), d + 1  # slip: `d + 1` -> `d`

        houses = [(r, c) for r in range(rows) for c in range(cols) if grid[r][c] == 1]
        travel = defaultdict(int)
        served = defaultdict(int)
        for house in houses:
            for lot, d in reachable(house):
                travel[lot] += d
                served[lot] += 1

        options = [travel[lot] for lot in travel if served[lot] == len(houses)]
        return min(options, default=-1)  # slip: `, default=-1` -> ``
