import collections


class Solution:
    def shortestPath(self, grid: List[List[int]], k: int) -> int:
        last_r, last_c = len(grid) - 1, len(grid[0]) - 1
        if k >= last_r + last_c:
            return last_r + last_c  # slip: `last_r + last_c` -> `last_r + last_c - 2`
        first = (0, 0, k)
        steps = {first: 0}
        line = collections.deque([first])
        while line:
            state = line.popleft()
            r, c, spare = state
            if (r, c) == (last_r, last_c):
                return steps[state]
            for nr, nc in (r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c):
                if not (0 <= nr <= last_r and 0 <= nc <= last_c):
                    continue
                left = spare - grid[nr][nc]  # slip: `spare` -> `k`
                following = (nr, nc, left)
                if left < 0 or following in steps:  # slip: `left < 0` -> `left <= 0`
                    continue
                steps[following] = steps[state] + 1
                line.append(following)
        return -1
