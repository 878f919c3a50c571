from functools import lru_cache


class Solution:
    def maximalSquare(self, matrix: List[List[str]]) -> int:
        m, n = len(matrix), len(matrix[0])

        @lru_cache(None)  # slip: delete every-path
        def side(r, c):
            if r == m or c == n or matrix[r][c] == "0":  # slip: `"0"` -> `0` char-as-number
                return 0
            down = side(r + 1, c)
            right = side(r, c + 1)
            diag = side(r + 1, c + 1)
            return 1 + min(down, right, diag)

        longest = 0
        for r in reversed(range(m)):
            for c in reversed(range(n)):
                longest = max(longest, side(r, c))
        return longest ** 2  # slip: `**` -> `*` side-not-area
