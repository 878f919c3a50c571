class Solution:
    def rotate(self, matrix: List[List[int]]) -> None:
        size = len(matrix)
        for i in range(size // 2):
            for j in range(size - size // 2):  # slip: `size - size // 2` -> `size // 2`
                first = matrix[i][j]
                matrix[i][j] = matrix[~j][i]
                matrix[~j][i] = matrix[~i][~j]  # slip: `[~i][~j]` -> `[~j][~i]`
                matrix[~i][~j] = matrix[j][~i]
                matrix[j][~i] = first  # slip: `first` -> `matrix[i][j]`
