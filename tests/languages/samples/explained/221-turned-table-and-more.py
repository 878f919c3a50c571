class Solution:
    def maximalSquare(self, matrix):
        rows, cols = len(matrix), len(matrix[0])
        side = [[0] * rows for _ in range(cols)]
        for r in range(rows):
            for c in range(cols):
                if matrix[r][c] == "1":
                    side[r][c] = 1
        return sum(map(sum, side))
