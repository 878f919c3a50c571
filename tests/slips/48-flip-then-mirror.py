class Solution:
    def rotate(self, matrix: List[List[int]]) -> None:
        size = len(matrix)
        up, down = 0, size - 1
        while up < down:
            matrix[up], matrix[down] = matrix[down], matrix[up]
            up += 1
            down -= 1  # slip: delete
        for row in range(1, size):  # slip: `size` -> `size - 1`
            for col in range(row):  # slip: `range(row)` -> `range(size)`
                held = matrix[row][col]
                matrix[row][col] = matrix[col][row]
                matrix[col][row] = held
