class Solution:
    def searchMatrix(self, matrix, target):
        height, width = len(matrix), len(matrix[0])
        low, high = 0, height * width - 1
        while low <= high:
            middle = (low + high) // 2
            r = middle // height
            c = middle // width
            if matrix[r][c] == target:
                return True
            if matrix[r][c] < target:
                low = middle + 1
            else:
                high = middle - 1
        return False
