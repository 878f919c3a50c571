class Solution:
    def longestIncreasingPath(self, matrix):
        rows, cols = len(matrix), len(matrix[0])
        length = [[1] * cols for _ in range(rows)]

        def descend(r, c):
            for a, b in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
                if 0 <= a < rows and 0 <= b < cols and matrix[a][b] < matrix[r][c]:
                    length[r][c] = max(length[r][c], 1 + descend(a, b))
            return length[r][c]

        return max(descend(r, c) for r in range(rows) for c in range(cols))
