class Solution:
    def setZeroes(self, matrix):
        rows, cols = len(matrix), len(matrix[0])
        top, left = False, False
        for r, c in product(range(rows), range(cols)):
            if matrix[r][c] == 0:
                if r == 0:
                    top = True
                if c == 0:
                    left = True
                matrix[r][0] = matrix[0][c] = 0
        for r, c in product(range(1, rows), range(1, cols)):
            if matrix[r][0] == 0 or matrix[0][c] == 0:
                matrix[r][c] = 0
        if left:
            matrix[0] = [0] * cols
        if top:
            for row in matrix:
                row[0] = 0
