class Ocean:
    def __init__(self, heights):
        self.heights = heights
        self.basin = set()

    def fill_from(self, row, col):
        stack = [(row, col, 0)]
        while stack:
            r, c, floor = stack.pop()
            if r not in range(len(self.heights)) or c not in range(len(self.heights[0])):
                continue
            if (r, c) in self.basin or self.heights[r][c] < floor:  # slip: `<` -> `<=`
                continue
            self.basin.add((r, c))
            for dr, dc in (1, 0), (-1, 0), (0, 1), (0, -1):
                stack.append((r + dr, c + dc, self.heights[r][c]))  # slip: `self.heights[r][c]` -> `floor`


class Solution:
    def pacificAtlantic(self, heights: List[List[int]]) -> List[List[int]]:
        rows, cols = len(heights), len(heights[0])
        pacific, atlantic = Ocean(heights), Ocean(heights)
        for r in range(rows):
            pacific.fill_from(r, 0)
            atlantic.fill_from(r, cols - 1)
        for c in range(cols):
            pacific.fill_from(0, c)
            atlantic.fill_from(rows - 1, c)  # slip: `rows - 1` -> `cols - 1`
        return [list(cell) for cell in sorted(pacific.basin & atlantic.basin)]
