class Solution:
    def minCost(self, grid):
        best = defaultdict(lambda: inf, {(0, 0): 0})
        for r, c in product(range(len(grid)), range(len(grid[0]))):
            for code, cell in (1, (r, c + 1)), (3, (r + 1, c)):
                if cell[0] < len(grid) and cell[1] < len(grid[0]):
                    best[cell] = min(best[cell], best[r, c] + (grid[r][c] != code))
        return best[r, c]
