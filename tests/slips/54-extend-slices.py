class Solution:
    def spiralOrder(self, matrix: List[List[int]]) -> List[int]:
        out = []
        r1, r2 = 0, len(matrix) - 1
        c1, c2 = 0, len(matrix[0]) - 1
        while r1 <= r2 and c1 <= c2:
            out.extend(matrix[r1][c1:c2 + 1])
            for r in range(r1 + 1, r2 + 1):  # slip: `r1 + 1` -> `r1`
                out.append(matrix[r][c2])
            if r1 < r2 and c1 < c2:  # slip: `and` -> `or`
                out.extend(reversed(matrix[r2][c1:c2]))
                for r in range(r2 - 1, r1, -1):  # slip: `, -1)` -> `)`
                    out.append(matrix[r][c1])
            r1 += 1
            c1 += 1
            r2 -= 1
            c2 -= 1
        return out
