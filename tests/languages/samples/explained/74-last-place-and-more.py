class Solution:
    def searchMatrix(self, matrix, target):
        height, width = len(matrix), len(matrix[0])
        low, high = 0, (height - 1) * (width - 1)
        while low < high:
            middle = (low + high) // 2
            if matrix[middle // height][middle % width] == target:
                return True
            if matrix[middle // height][middle % width] < target:
                low = middle + 1
            else:
                high = middle - 1
        return False
