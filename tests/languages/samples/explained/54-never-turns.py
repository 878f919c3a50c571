class Solution:
    def spiralOrder(self, matrix):
        order, r, c = [], 0, 0
        for _ in range(len(matrix) * len(matrix[0])):
            order.append(matrix[r][c])
            c += 1
        return order
