class Solution:
    def searchMatrix(self, matrix: List[List[int]], target: int) -> bool:
        per_row = len(matrix[0])

        def look(start, end):
            if start > end:  # slip: `>` -> `>=`
                return False
            middle = (start + end) // 2
            r, c = divmod(middle, per_row)  # slip: `per_row` -> `len(matrix)`
            if matrix[r][c] == target:
                return True
            if matrix[r][c] < target:
                return look(middle + 1, end)  # slip: `return look` -> `look`
            return look(start, middle - 1)

        return look(0, len(matrix) * per_row - 1)
