from heapq import heappop, heappush


class Solution:
    def minCost(self, grid: List[List[int]]) -> int:
        ARROWS = {1: (0, 1), 2: (0, -1), 3: (1, 0), 4: (-1, 0)}  # slip: `3: (1, 0), 4: (-1, 0)` -> `3: (-1, 0), 4: (1, 0)`
        corner = (len(grid) - 1, len(grid[0]) - 1)
        final = set()
        offers = [(0, 0, 0)]
        while offers:
            paid, r, c = heappop(offers)  # slip: `heappop(offers)` -> `offers.pop(0)`
            if (r, c) == corner:
                return paid
            if (r, c) in final:
                continue
            final.add((r, c))
            for sign, (dr, dc) in ARROWS.items():
                y, x = r + dr, c + dc
                if 0 <= y <= corner[0] and 0 <= x <= corner[1] and (y, x) not in final:
                    fee = 0 if grid[r][c] == sign else 1  # slip: `grid[r][c]` -> `grid[y][x]`
                    heappush(offers, (paid + fee, y, x))
        return -1
