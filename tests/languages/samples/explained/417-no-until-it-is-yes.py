class Solution:
    def pacificAtlantic(self, heights):
        rows, cols = len(heights), len(heights[0])
        cells = [(r, c) for r in range(rows) for c in range(cols)]

        def drains(r, c, known):
            if (r, c) not in known:
                known[r, c] = False
                for a, b in ((r + 1, c), (r - 1, c), (r, c - 1), (r, c + 1)):
                    if 0 <= a < rows and 0 <= b < cols and heights[a][b] <= heights[r][c]:
                        if drains(a, b, known):
                            known[r, c] = True
                            break
            return known[r, c]

        west = {(r, c): True for r, c in cells if r == 0 or c == 0}
        east = {(r, c): True for r, c in cells if r == rows - 1 or c == cols - 1}
        both = []
        for r, c in cells:
            first = drains(r, c, west)
            if drains(r, c, east) and first:
                both.append([r, c])
        return both
