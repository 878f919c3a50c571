class Solution:
    def shortestDistance(self, grid: List[List[int]]) -> int:
        m, n = len(grid), len(grid[0])
        buildings = [(i, j) for i in range(m) for j in range(n) if grid[i][j] == 1]
        tally = defaultdict(lambda: [0, 0])  # cell -> [buildings that reach it, total distance]

        for done, start in enumerate(buildings):
            queue = deque([(start, 0)])
            while queue:
                (i, j), steps = queue.popleft()  # slip: `popleft` -> `pop`
                for x, y in ((i - 1, j), (i + 1, j), (i, j - 1), (i, j + 1)):
                    if not (0 <= x < m and 0 <= y < n) or grid[x][y] != 0:  # slip: `!= 0` -> `== 2`
                        continue
                    entry = tally[x, y]
                    if entry[0] == done:
                        entry[0] += 1
                        entry[1] += steps + 1
                        queue.append(((x, y), steps + 1))

        totals = [total for count, total in tally.values() if count == len(buildings)]
        return min(totals, default=-1)  # slip: `, default=-1` -> ``
