class Solution:
    def numIslands(self, grid: List[List[str]]) -> int:
        def around(y, x):
            if y > 0:  # slip: `>` -> `>=`
                yield y - 1, x
            if y + 1 < len(grid):
                yield y + 1, x
            if x > 0:
                yield y, x - 1  # slip: `x - 1` -> `x`
            if x + 1 < len(grid[0]):
                yield y, x + 1

        found = 0
        for i in range(len(grid)):
            for j in range(len(grid[0])):
                if grid[i][j] != "1":
                    continue
                found += 1
                grid[i][j] = "2"
                todo = [(i, j)]
                while todo:
                    for y, x in around(*todo.pop()):
                        if grid[y][x] == "1":
                            grid[y][x] = "2"  # slip: ` = ` -> ` == `
                            todo.append((y, x))
        return found
