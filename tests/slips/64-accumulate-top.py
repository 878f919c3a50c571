from itertools import accumulate


class Solution:
    def minPathSum(self, grid: List[List[int]]) -> int:
        above = list(accumulate(grid[0]))  # slip: `accumulate(grid[0])` -> `grid[0]`
        for row in grid[1:]:  # slip: `grid[1:]` -> `grid`
            current = [above[0] + row[0]]
            for j in range(1, len(row)):
                cheaper = min(above[j], current[-1])  # slip: `above[j]` -> `above[j - 1]`
                current.append(cheaper + row[j])
            above = current
        return above[-1]
