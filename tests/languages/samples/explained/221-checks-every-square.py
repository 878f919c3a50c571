class Solution:
    def maximalSquare(self, matrix):
        def is_full(top, left, side):
            for r in range(top, top + side):
                for c in range(left, left + side):
                    if matrix[r][c] == "0":
                        return False
            return True

        best = 0
        for top in range(len(matrix)):
            for left in range(len(matrix[0])):
                side = 1
                while top + side <= len(matrix) and left + side <= len(matrix[0]):
                    if not is_full(top, left, side):
                        break
                    best = max(best, side * side)
                    side += 1
        return best
