class Solution:
    def updateMatrix(self, mat: List[List[int]]) -> List[List[int]]:
        m, n = len(mat), len(mat[0])
        big = m + n  # slip: `m + n` -> `max(m, n)`
        d = [[big] * (n + 2) for _ in range(m + 2)]

        for i in range(1, m + 1):
            for j in range(1, n + 1):
                if mat[i - 1][j - 1] == 0:
                    d[i][j] = 0
                else:
                    d[i][j] = min(d[i - 1][j], d[i][j - 1]) + 1

        for i in range(m, 0, -1):
            for j in range(n, 0, -1):  # slip: `n, 0` -> `n - 1, 0`
                d[i][j] = min(d[i][j], d[i + 1][j] + 1, d[i][j + 1] + 1)  # slip: `min(d[i][j], ` -> `min(`

        return [row[1:-1] for row in d[1:-1]]
