class Solution:
    def shortestDistance(self, grid: List[List[int]]) -> int:
        m, n = len(grid), len(grid[0])
        lots = {(r, c): 0 for r in range(m) for c in range(n) if grid[r][c] == 0}
        houses = [(r, c) for r in range(m) for c in range(n) if grid[r][c] == 1]  # slip: `== 1` -> `>= 1`

        for hr, hc in houses:
            reached = {}
            q = collections.deque([(hr, hc, 0)])
            while q:
                r, c, d = q.popleft()
                for cell in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
                    if cell in lots and cell not in reached:
                        reached[cell] = lots[cell] + d + 1  # slip: `lots[cell] + d + 1` -> `d + 1`
                        q.append((*cell, d + 1))
            lots = reached

        return min(lots.values(), default=-1)  # slip: `, default=-1)` -> `)`
