class Solution:
    def longestIncreasingPath(self, matrix):
        rows, cols = len(matrix), len(matrix[0])
        level = [(r, c) for r in range(rows) for c in range(cols)]
        length = 0
        while level:
            length += 1
            higher = []
            while level:
                r, c = level.pop()
                for dr, dc in ((0, 1), (1, 0), (0, -1), (-1, 0)):
                    y, x = r + dr, c + dc
                    if 0 <= y < rows and 0 <= x < cols and matrix[y][x] > matrix[r][c]:
                        higher.append((y, x))
            level = higher
        return length
