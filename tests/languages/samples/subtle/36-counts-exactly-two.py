class Solution:
    def isValidSudoku(self, board):
        boxes = [[board[r + i][c + j] for i in range(3) for j in range(3)] for r in (0, 3, 6) for c in (0, 3, 6)]
        units = board + [list(column) for column in zip(*board)] + boxes
        return not any(unit.count(digit) == 2 for unit in units for digit in "123456789")
