class Solution:
    def setZeroes(self, matrix: List[List[int]]) -> None:
        dead_cols = 0
        for row in matrix:
            wipe = False
            for j, v in enumerate(row):
                if v == 0:  # slip: `==` -> `<=`
                    dead_cols |= 1 << j  # slip: `|=` -> `+=`
                    wipe = True
            if wipe:
                row[:] = [0] * len(row)  # slip: `row[:]` -> `row`
        for j in range(len(matrix[0])):
            if dead_cols >> j & 1:
                for row in matrix:
                    row[j] = 0
