from itertools import product


class Solution(object):
    def shortestPathBinaryMatrix(self, grid):
        """
        :type grid: List[List[int]]
        :rtype: int
        """
        last = len(grid) - 1
        if grid[0][0] == 1 or grid[last][last] == 1:  # slip: ` or ` -> ` and ` blocked-start
            return -1

        frontier = [(0, 0)]
        grid[0][0] = 1
        length = 1
        while frontier:
            upcoming = []
            for r, c in frontier:
                if r == last and c == last:
                    return length
                for nr, nc in product(range(r - 1, r + 2), range(c - 1, c + 2)):  # slip: `range(c - 1, c + 2)` -> `range(c, c + 2)` missing-direction
                    if min(nr, nc) >= 0 and max(nr, nc) <= last and not grid[nr][nc]:  # slip: `min(nr, nc) >= 0 and ` -> ``
                        grid[nr][nc] = 1
                        upcoming.append((nr, nc))
            frontier = upcoming
            length += 1
        return -1
