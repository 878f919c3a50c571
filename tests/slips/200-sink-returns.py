class Solution:
    def numIslands(self, grid: List[List[str]]) -> int:
        self.grid = grid
        self.h, self.w = len(grid), len(grid[0])
        return sum(self.sink(y, x) for y in range(self.h) for x in range(self.w))

    def sink(self, y, x):
        if self.grid[y][x] == "0":  # slip: `"0"` -> `0`
            return 0
        pending = [(y, x)]
        while pending:
            y, x = pending.pop()
            if self.grid[y][x] == "0":
                continue  # slip: `continue` -> `break`
            self.grid[y][x] = "0"
            if y > 0:
                pending.append((y - 1, x))
            if y + 1 < self.h:
                pending.append((y + 1, x))
            if x > 0:  # slip: `x > 0` -> `x > 1`
                pending.append((y, x - 1))
            if x + 1 < self.w:
                pending.append((y, x + 1))
        return 1
