class Solution:
    def spiralOrder(self, matrix):
        rows, cols = len(matrix), len(matrix[0])
        order, r, c, dr, dc = [], 0, 0, 0, 1
        for _ in range(rows * cols):
            order.append(matrix[r][c])
            matrix[r][c] = 0
            if matrix[(r + dr) % rows][(c + dc) % cols] == 0:
                dr, dc = dc, -dr
            r, c = (r + dr) % rows, (c + dc) % cols
        return order
