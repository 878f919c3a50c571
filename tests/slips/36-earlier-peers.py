class Solution:
    def isValidSudoku(self, board: List[List[str]]) -> bool:
        placed = {}
        for i, row in enumerate(board):
            for j, digit in enumerate(row):
                if digit == ".":
                    continue  # slip: `continue` -> `break`
                spots = placed.setdefault(digit, [])  # slip: `setdefault` -> `get`
                for y, x in spots:
                    if y == i or x == j:
                        return False
                    if y // 3 == i // 3 and x // 3 == j // 3:
                        return False
                spots.append((i, j))  # slip: `(i, j)` -> `(j, i)`
        return True
