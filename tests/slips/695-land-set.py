class Solution:
    def maxAreaOfIsland(self, grid: List[List[int]]) -> int:
        land = set()
        for i, row in enumerate(grid):
            for j, value in enumerate(row):
                if value == 1:
                    land.add((i, j))

        largest = 0
        while land:
            todo = [land.pop()]
            area = 0  # slip: `0` -> `1` miscounted-start
            while todo:
                i, j = todo.pop()
                area += 1
                for cell in ((i - 1, j), (i + 1, j), (i, j - 1), (i, j + 1)):  # slip: `(i, j - 1)` -> `(i - 1, j - 1)` missing-direction extra-direction
                    if cell in land:
                        land.remove(cell)  # slip: delete
                        todo.append(cell)
            largest = max(largest, area)
        return largest
