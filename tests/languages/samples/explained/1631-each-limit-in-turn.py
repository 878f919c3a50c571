class Solution:
    def minimumEffortPath(self, heights):
        rows, cols = len(heights), len(heights[0])
        limit = 0
        while True:
            stack, seen = [(0, 0)], {(0, 0)}
            while stack:
                r, c = stack.pop()
                for a, b in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
                    if 0 <= a < rows and 0 <= b < cols and (a, b) not in seen:
                        if abs(heights[a][b] - heights[r][c]) <= limit:
                            seen.add((a, b))
                            stack.append((a, b))
            if (rows - 1, cols - 1) in seen:
                return limit
            limit += 1
