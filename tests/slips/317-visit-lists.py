from collections import defaultdict, deque


class Solution:
    def shortestDistance(self, grid: List[List[int]]) -> int:
        rows, cols = len(grid), len(grid[0])
        houses = [(r, c) for r in range(rows) for c in range(cols) if grid[r][c] == 1]  # slip: `== 1` -> `!= 0`
        trips = defaultdict(list)

        for house in houses:
            seen = {house}
            q = deque([(house, 0)])
            while q:
                (r, c), walked = q.popleft()
                for lot in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
                    a, b = lot
                    if 0 <= a < rows and 0 <= b < cols and lot not in seen and grid[a][b] == 0:  # slip: `grid[a][b] == 0` -> `grid[a][b] != 2`
                        seen.add(lot)
                        trips[lot].append(walked + 1)
                        q.append((lot, walked + 1))

        totals = [sum(t) for t in trips.values() if len(t) == len(houses)]
        return min(totals, default=-1)  # slip: `, default=-1` -> ``
