class Solution:
    def spiralOrder(self, matrix):
        order = []
        top, left, bottom, right = 0, 0, len(matrix) - 1, len(matrix[0]) - 1
        while top < bottom and left < right:
            order += [matrix[top][c] for c in range(left, right)]
            order += [matrix[r][right] for r in range(top, bottom)]
            order += [matrix[bottom][c] for c in range(right, left, -1)]
            order += [matrix[r][left] for r in range(bottom, top, -1)]
            top, left, bottom, right = top + 1, left + 1, bottom - 1, right - 1
        return order
