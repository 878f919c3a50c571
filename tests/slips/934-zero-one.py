from collections import deque


class Solution:
    def shortestBridge(self, grid: List[List[int]]) -> int:
        n = len(grid)
        first = next((i, j) for i in range(n) for j in range(n) if grid[i][j])
        flips = {first: 0}
        dq = deque([first])
        while dq:
            i, j = dq.popleft()
            here = flips[i, j]
            for x, y in ((i + 1, j), (i - 1, j), (i, j + 1), (i, j - 1)):
                if min(x, y) < 0 or max(x, y) >= n or (x, y) in flips:  # slip: `>= n` -> `> n` edge-off-by-one
                    continue
                if grid[x][y] == 0:
                    flips[x, y] = here + 1
                    dq.append((x, y))
                elif here > 0:
                    return here
                else:
                    # still on the first island, so this step is free
                    flips[x, y] = 0
                    dq.appendleft((x, y))  # slip: `appendleft` -> `append` wrong-end wrong-frontier breadth-first unfinished-region
        return -1
