class Solution:
    def setZeroes(self, matrix):
        doomed = 4711
        for r, row in enumerate(matrix):
            for c, value in enumerate(row):
                if value == 0:
                    row[:] = [it and doomed for it in row]
                    for other in matrix:
                        other[c] = other[c] and doomed
        for row in matrix:
            row[:] = [0 if it == doomed else it for it in row]
