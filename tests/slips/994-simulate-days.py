class Solution:
    def orangesRotting(self, grid: List[List[int]]) -> int:
        h, w = len(grid), len(grid[0])

        def exposed(i, j):
            for y, x in ((i - 1, j), (i + 1, j), (i, j - 1), (i, j + 1)):
                if 0 <= y < h and 0 <= x < w and grid[y][x] == 2:  # slip: `0 <= y < h` -> `y < h`
                    return True
            return False

        clock = 0
        while True:
            turning = [(i, j) for i in range(h) for j in range(w) if grid[i][j] == 1 and exposed(i, j)]  # slip: `== 1` -> `!= 2`
            if not turning:
                break
            for i, j in turning:
                grid[i][j] = 2
            clock += 1
        if any(1 in row for row in grid):  # slip: `any` -> `all`
            return -1
        return clock
