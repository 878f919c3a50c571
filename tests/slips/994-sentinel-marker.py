from collections import deque


class Solution:
    def orangesRotting(self, grid: List[List[int]]) -> int:
        q = deque((i, j) for i, row in enumerate(grid) for j, v in enumerate(row) if v == 2)
        q.append(None)  # slip: delete
        elapsed = -1  # slip: `-1` -> `0`
        while q:
            item = q.popleft()
            if item is None:
                elapsed += 1
                if q:
                    q.append(None)
                continue
            i, j = item
            for x, y in [(i, j - 1), (i, j + 1), (i - 1, j), (i + 1, j)]:
                if 0 <= x < len(grid) and 0 <= y < len(grid[x]) and grid[x][y] == 1:
                    grid[x][y] = 2
                    q.append((x, y))
        if any(1 in row for row in grid):  # slip: `any` -> `all`
            return -1
        return elapsed
