class Solution:
    def spiralOrder(self, matrix: List[List[int]]) -> List[int]:
        m, n = len(matrix), len(matrix[0])
        order = []
        r = c = 0
        dr, dc = 0, 1
        for _ in range(m * n):
            order.append(matrix[r][c])
            matrix[r][c] = None
            nr, nc = r + dr, c + dc
            inside = 0 <= nr < m and 0 <= nc < n
            if not inside or matrix[nr][nc] is None:  # slip: `matrix[nr][nc] is None` -> `not matrix[nr][nc]` reserved-value wrong-sentinel
                dr, dc = dc, -dr  # slip: `dc, -dr` -> `-dc, dr` wrong-turn direction-order
            r += dr
            c += dc
        return order
