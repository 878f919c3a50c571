class Solution:
    def updateMatrix(self, mat):
        def distance(r, c):
            away = sum(mat[r]) + r + c
            return away

        out = [[0] * len(row) for row in mat]
        for r in range(len(mat)):
            for c in range(len(mat[0])):
                out[r][c] = distance(r, c)
        return out
