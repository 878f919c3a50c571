class Solution:
    def maximalSquare(self, matrix: List[List[str]]) -> int:
        side = [[int(ch) for ch in row] for row in matrix]
        for i in range(1, len(side)):  # slip: `1, ` -> ``
            for j in range(1, len(side[0])):
                if side[i][j]:  # slip: `side` -> `matrix`
                    side[i][j] += min(side[i - 1][j], side[i][j - 1], side[i - 1][j - 1])
        longest = max(map(max, side))  # slip: `map(max, side)` -> `max(side)`
        return longest ** 2
