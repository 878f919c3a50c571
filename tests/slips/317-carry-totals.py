from collections import deque


class Solution:
    def shortestDistance(self, grid: List[List[int]]) -> int:
        m, n = len(grid), len(grid[0])
        homes = [(r, c) for r in range(m) for c in range(n) if grid[r][c] == 1]  # slip: ` == 1` -> ``
        totals = {(r, c): 0 for r in range(m) for c in range(n) if grid[r][c] == 0}
        for home in homes:
            updated = {}
            q = deque([home])
            dist = 0
            while q:
                dist += 1
                for _ in range(len(q)):
                    r, c = q.popleft()  # slip: `popleft` -> `pop`
                    for spot in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
                        if spot in totals and spot not in updated:
                            updated[spot] = totals[spot] + dist
                            q.append(spot)
            totals = updated
        return min(totals.values(), default=-1)  # slip: `, default=-1` -> ``
