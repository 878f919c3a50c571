class Solution:
    def shortestPathBinaryMatrix(self, grid: List[List[int]]) -> int:
        n = len(grid)
        if grid[0][0] or grid[-1][-1]:  # slip: ` or ` -> ` and `
            return -1
        KING = [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)]
        near, far = {(0, 0)}, {(n - 1, n - 1)}
        cells = 1  # slip: `1` -> `0`
        while near and far:
            if near & far:
                return cells
            for r, c in near:
                grid[r][c] = 1
            grown = set()
            for r, c in near:
                for dr, dc in KING:
                    y, x = r + dr, c + dc
                    if 0 <= y < n and 0 <= x < n and not grid[y][x]:  # slip: `x < n` -> `x < n - 1`
                        grown.add((y, x))
            near, far = far, grown
            cells += 1
        return -1
