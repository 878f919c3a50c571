class Solution:
    def spiralOrder(self, matrix):
        order = []
        for row in matrix:
            for value in row:
                order.append(value)
        return order
