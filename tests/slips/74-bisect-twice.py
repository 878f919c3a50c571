from bisect import bisect_left, bisect_right


class Solution:
    def searchMatrix(self, matrix: List[List[int]], target: int) -> bool:
        firsts = [row[0] for row in matrix]
        r = bisect_right(firsts, target) - 1  # slip: `bisect_right` -> `bisect_left` wrong-row
        if r < 0:  # slip: `<` -> `<=` skips-edge
            return False
        row = matrix[r]
        c = bisect_left(row, target)
        return c < len(row) and row[c] == target  # slip: `len(row)` -> `len(matrix)` rows-and-columns
