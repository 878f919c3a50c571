class Solution:
    def setZeroes(self, matrix: List[List[int]]) -> None:
        m, n = len(matrix), len(matrix[0])

        def cross_out(r, c):
            for i in range(m):
                if matrix[i][c] != 0:
                    matrix[i][c] = None  # slip: `None` -> `0`
            for j in range(n):  # slip: `(n)` -> `(m)`
                if matrix[r][j] != 0:
                    matrix[r][j] = None

        for r in range(m):
            for c in range(n):
                if matrix[r][c] == 0:  # slip: `matrix[r][c] == 0` -> `not matrix[r][c]`
                    cross_out(r, c)

        for row in matrix:
            for c, value in enumerate(row):
                if value is None:
                    row[c] = 0
