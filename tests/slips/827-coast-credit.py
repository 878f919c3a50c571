from collections import Counter


class Solution:
    def largestIsland(self, grid: List[List[int]]) -> int:
        n = len(grid)
        gain = Counter()
        done = set()

        def survey(i, j):
            land, coast = [(i, j)], set()
            done.add((i, j))  # slip: delete
            for r, c in land:
                for y, x in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
                    if min(y, x) < 0 or max(y, x) >= n:
                        continue
                    if grid[y][x] == 0:
                        coast.add((y, x))
                    elif (y, x) not in done:
                        done.add((y, x))
                        land.append((y, x))
            return len(land), coast

        for i in range(n):
            for j in range(n):
                if grid[i][j] and (i, j) not in done:
                    area, coast = survey(i, j)
                    for water in coast:
                        gain[water] += area  # slip: `+=` -> `=`

        if not gain:
            return n * n if done else 1  # slip: `else 1` -> `else 0`
        return max(gain.values()) + 1
