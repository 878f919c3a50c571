class Solution:
    def maximalSquare(self, matrix: List[List[str]]) -> int:
        heights = [0] * len(matrix[0])
        side = 0
        for row in matrix:
            for j, cell in enumerate(row):
                heights[j] = heights[j] + 1 if cell == "1" else 0  # slip: `else 0` -> `else heights[j]`
            # one more row can add at most one to the best side
            streak = 0
            for h in heights:
                if h > side:  # slip: `>` -> `>=`
                    streak += 1
                else:
                    streak = 0
                if streak > side:
                    side += 1
                    break  # slip: `break` -> `continue`
        return side ** 2
