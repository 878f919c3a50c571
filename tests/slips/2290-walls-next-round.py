class Solution:
    def minimumObstacles(self, grid: List[List[int]]) -> int:
        m, n = len(grid), len(grid[0])
        SEEN = -1
        grid[0][0] = SEEN
        active, walls = [(0, 0)], []
        broken = 0
        while True:
            while active:
                i, j = active.pop()
                if i == m - 1 and j == n - 1:  # slip: ` and ` -> ` or `
                    return broken
                for a, b in (i + 1, j), (i - 1, j), (i, j + 1), (i, j - 1):
                    if a < 0 or b < 0 or a >= m or b >= n:  # slip: `b < 0 or ` -> ``
                        continue
                    if grid[a][b] == 0:
                        active.append((a, b))
                    elif grid[a][b] == 1:
                        walls.append((a, b))
                    grid[a][b] = SEEN
            active, walls = walls, []  # slip: `active, walls = walls, []` -> `active = walls`
            broken += 1
