class Solution:
    def maximalSquare(self, matrix: List[List[str]]) -> int:
        width = len(matrix[0])
        prev = [0] * width
        side = 0
        for row in matrix:
            cur = [0] * width  # slip: `[0] * width` -> `prev[:]` stale-value
            for j, ch in enumerate(row):
                if ch != "1":
                    continue
                if j == 0:
                    cur[j] = 1
                else:
                    cur[j] = 1 + min(prev[j - 1], prev[j], cur[j - 1])  # slip: `cur[j - 1]` -> `cur[j]`
            side = max(side, max(cur))
            prev = cur
        return side ** 2  # slip: `**` -> `^`
