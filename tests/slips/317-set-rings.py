class Solution:
    def shortestDistance(self, grid: List[List[int]]) -> int:
        homes, lots = [], {}
        for r, row in enumerate(grid):
            for c, kind in enumerate(row):
                if kind == 1:
                    homes.append((r, c))
                elif kind == 0:  # slip: `elif kind == 0` -> `else`
                    lots[r, c] = 0

        for home in homes:
            reached = {}
            ring, radius = [home], 0  # slip: `, 0` -> `, 1`
            while ring:
                radius += 1
                outer = []
                for r, c in ring:
                    for spot in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
                        if spot in lots and spot not in reached:
                            reached[spot] = lots[spot] + radius
                            outer.append(spot)
                ring = outer
            lots = reached
        return min(lots.values(), default=-1)  # slip: `, default=-1` -> ``
