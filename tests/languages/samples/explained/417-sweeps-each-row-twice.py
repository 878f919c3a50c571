class Solution:
    def pacificAtlantic(self, heights):
        rows, cols = len(heights), len(heights[0])

        def drained(land):
            wet = [[r == 0 or c == 0 for c in range(cols)] for r in range(rows)]
            for r in range(1, rows):
                for c in range(1, cols):
                    wet[r][c] = any(wet[a][b] and land[a][b] <= land[r][c] for a, b in ((r - 1, c), (r, c - 1)))
                for c in range(cols - 2, 0, -1):
                    wet[r][c] |= wet[r][c + 1] and land[r][c + 1] <= land[r][c]
            return wet

        near, far = drained(heights), drained([row[::-1] for row in heights[::-1]])
        return [[r, c] for r in range(rows) for c in range(cols) if near[r][c] and far[~r][~c]]
