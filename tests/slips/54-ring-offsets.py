class Solution:
    def spiralOrder(self, matrix: List[List[int]]) -> List[int]:
        m, n = len(matrix), len(matrix[0])
        out = []
        for k in range((min(m, n) + 1) // 2):  # slip: `(min(m, n) + 1)` -> `min(m, n)`
            last_r, last_c = m - 1 - k, n - 1 - k
            out.extend(matrix[k][k:last_c + 1])
            for r in range(k + 1, last_r + 1):
                out.append(matrix[r][last_c])
            if last_r == k or last_c == k:  # slip: ` or ` -> ` and `
                break
            for c in range(last_c - 1, k - 1, -1):
                out.append(matrix[last_r][c])
            for r in range(last_r - 1, k, -1):  # slip: `k, -1` -> `k - 1, -1`
                out.append(matrix[r][k])
        return out
