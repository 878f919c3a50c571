class Solution:
    def searchMatrix(self, matrix: List[List[int]], target: int) -> bool:
        width = len(matrix[0])
        below = -1  # slip: `-1` -> `0`
        above = len(matrix) * width
        while above - below > 1:  # slip: `>` -> `>=`
            middle = (above + below) // 2
            value = matrix[middle // width][middle % width]  # slip: `// width` -> `// len(matrix)`
            if value == target:
                return True
            if value < target:
                below = middle
            else:
                above = middle
        return False
