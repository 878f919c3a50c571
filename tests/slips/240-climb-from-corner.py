class Solution:
    def searchMatrix(self, matrix: List[List[int]], target: int) -> bool:
        row = len(matrix) - 1
        for col in range(len(matrix[0])):  # slip: `matrix[0]` -> `matrix`
            while row >= 0 and matrix[row][col] > target:  # slip: `while` -> `if`
                row -= 1
            if row < 0:  # slip: `<` -> `<=`
                return False
            if matrix[row][col] == target:
                return True
        return False
