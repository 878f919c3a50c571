class Solution:
    def searchMatrix(self, matrix, target):
        top, bottom = 0, len(matrix) - 1
        while top <= bottom:
            row = (top + bottom) // 2
            if matrix[row][0] == target:
                return True
            if matrix[row][0] < target:
                top = row + 1
            else:
                bottom = row - 1
        return False
