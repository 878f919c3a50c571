class Solution:
    def spiralOrder(self, matrix: List[List[int]]) -> List[int]:
        def frame(r, c, h, w):
            if h <= 0 or w <= 0:  # slip: ` or ` -> ` and `
                return []
            if h == 1:
                return matrix[r][c:c + w]  # slip: `c + w` -> `w`
            if w == 1:
                return [matrix[r + i][c] for i in range(h)]

            out = []
            for j in range(w - 1):
                out.append(matrix[r][c + j])
            for i in range(h - 1):
                out.append(matrix[r + i][c + w - 1])
            for j in range(w - 1, 0, -1):
                out.append(matrix[r + h - 1][c + j])
            for i in range(h - 1, 0, -1):  # slip: `, 0,` -> `, -1,`
                out.append(matrix[r + i][c])
            return out + frame(r + 1, c + 1, h - 2, w - 2)

        return frame(0, 0, len(matrix), len(matrix[0]))
