class Solution:
    def pacificAtlantic(self, heights):
        rows, cols = len(heights), len(heights[0])
        seas = [[None] * cols for _ in range(rows)]

        def drain(r, c):
            if seas[r][c] is not None:
                return seas[r][c]
            seas[r][c] = (r == 0 or c == 0) + 2 * (r == rows - 1 or c == cols - 1)
            for a, b in ((r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c)):
                if 0 <= a < rows and 0 <= b < cols and heights[a][b] <= heights[r][c]:
                    seas[r][c] |= drain(a, b)
            return seas[r][c]

        return [[r, c] for r in range(rows) for c in range(cols) if drain(r, c) == 3]
