class Solution:
    def maximalSquare(self, matrix: List[List[str]]) -> int:
        tall = [0] * len(matrix[0])
        side = 0
        for row in matrix:
            for j, ch in enumerate(row):
                tall[j] = tall[j] + 1 if ch == "1" else 0  # slip: `else 0` -> `else tall[j]`

            # each new row can make the best square at most one bigger
            streak = 0
            for h in tall:
                if h > side:  # slip: `>` -> `>=`
                    streak += 1
                else:
                    streak = 0
                if streak > side:
                    side += 1
                    break
        return side ** 2  # slip: `**` -> `*`
