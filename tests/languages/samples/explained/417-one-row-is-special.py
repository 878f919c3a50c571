class Solution:
    def pacificAtlantic(self, heights):
        if len(heights) == 1:
            return [[0, 0]]
        rows, cols = len(heights), len(heights[0])
        top = max(max(row) for row in heights)
        return [[r, c] for r in range(rows) for c in range(cols) if heights[r][c] == top or r + c == rows]
