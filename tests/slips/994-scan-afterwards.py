class Solution:
    def orangesRotting(self, grid: List[List[int]]) -> int:
        m, n = len(grid), len(grid[0])
        current = [(i, j) for i in range(m) for j in range(n) if grid[i][j] == 2]
        elapsed = -1
        while current:
            elapsed += 1
            upcoming = []
            for i, j in current:
                for x, y in ((i + 1, j), (i - 1, j), (i, j + 1), (i, j - 1)):
                    if 0 <= x < m and 0 <= y < n and grid[x][y] == 1:  # slip: `== 1` -> `!= 2`
                        grid[x][y] = 2
                        upcoming.append((x, y))
            current = upcoming
        if any(1 in row for row in grid):  # slip: `any` -> `all`
            return -1
        return max(elapsed, 0)  # slip: `max(elapsed, 0)` -> `elapsed`
