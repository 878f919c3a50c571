class Solution:
    def searchMatrix(self, matrix, target):
        flat = [value for row in matrix for value in row]
        low, high = 0, len(flat) - 1
        while low < high:
            middle = (low + high) // 2
            if flat[middle] <= target:
                low = middle
            else:
                high = middle - 1
        return flat[low] == target
