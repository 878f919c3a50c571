class Solution:
    def spiralOrder(self, matrix: List[List[int]]) -> List[int]:
        up, down = 0, len(matrix) - 1
        left, right = 0, len(matrix[0]) - 1
        phase = 0
        out = []
        while up <= down and left <= right:  # slip: `left <= right` -> `left < right`
            if phase == 0:
                out += matrix[up][left:right + 1]
                up += 1
            elif phase == 1:
                out += [matrix[r][right] for r in range(up, down + 1)]
                right -= 1
            elif phase == 2:
                out += reversed(matrix[down][left:right + 1])
                down -= 1
            else:
                out += [matrix[r][left] for r in range(down, up - 1, -1)]  # slip: `up - 1` -> `up`
                left += 1  # slip: `+=` -> `-=`
            phase = (phase + 1) % 4
        return out
