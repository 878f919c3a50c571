class Solution:
    def rotate(self, matrix: List[List[int]]) -> None:
        n = len(matrix)
        for first in range(n // 2):
            last = n - 1 - first
            for i in range(first, last):  # slip: `last` -> `last + 1`
                offset = i - first  # slip: `i - first` -> `i`
                top = matrix[first][i]
                matrix[first][i] = matrix[last - offset][first]
                matrix[last - offset][first] = matrix[last][last - offset]
                matrix[last][last - offset] = matrix[i][last]
                matrix[i][last] = top  # slip: `top` -> `matrix[first][i]`
