class Solution:
    def searchMatrix(self, matrix, target):
        width = len(matrix[0])
        low, high = 0, len(matrix) * width - 1
        while low <= high:
            middle = (high - low) // 2
            value = matrix[(high - low) // 2 // width][(high - low) // 2 % width]
            if value == target:
                return True
            if value < target:
                low = middle + 1
            else:
                high = middle - 1
        return False
