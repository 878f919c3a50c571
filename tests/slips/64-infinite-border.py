class Solution:
    def minPathSum(self, grid: List[List[int]]) -> int:
        ROWS, COLS = len(grid), len(grid[0])
        res = [[float("inf")] * (COLS + 1) for _ in range(ROWS + 1)]  # slip: `float("inf")` -> `0` zero-border
        res[ROWS - 1][COLS] = 0  # slip: `ROWS - 1` -> `ROWS`

        for r in range(ROWS - 1, -1, -1):
            for c in range(COLS - 1, -1, -1):  # slip: `-1, -1)` -> `0, -1)`
                down = res[r + 1][c]
                right = res[r][c + 1]
                res[r][c] = grid[r][c] + min(down, right)

        return res[0][0]
