class Solution:
    def setZeroes(self, matrix: List[List[int]]) -> None:
        """
        Do not return anything, modify matrix in-place instead.
        """
        m, n = len(matrix), len(matrix[0])
        wipe_top = 0 in matrix[0]
        wipe_left = any(row[0] == 0 for row in matrix)  # slip: `any` -> `all` shared-corner

        for i in range(1, m):
            for j in range(1, n):
                if matrix[i][j] == 0:
                    matrix[i][0] = matrix[0][j] = 0

        for i in range(1, m):  # slip: `range(1, m)` -> `range(m)` shared-corner erased-markers reads-own-writes
            for j in range(1, n):
                if matrix[i][0] == 0 or matrix[0][j] == 0:
                    matrix[i][j] = 0

        if wipe_top:
            matrix[0][:] = [0] * n
        if wipe_left:  # slip: `if` -> `elif` shared-corner
            for row in matrix:
                row[0] = 0
