class Solution:
    def rotate(self, matrix: List[List[int]]) -> None:
        n = len(matrix)
        for i in range(n // 2):
            for j in range((n + 1) // 2):  # slip: `(n + 1) // 2` -> `n // 2`
                values = []
                r, c = i, j
                for _ in range(4):
                    values.append(matrix[r][c])
                    r, c = c, n - 1 - r
                # we are back at (i, j); every spot takes the value before it
                for k in range(4):
                    matrix[r][c] = values[k - 1]  # slip: `k - 1` -> `(k + 1) % 4`
                    r, c = c, n - 1 - r  # slip: `n - 1 - r` -> `n - r`
