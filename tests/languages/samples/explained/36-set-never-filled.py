class Solution:
    def isValidSudoku(self, board):
        met = set()
        for r in range(9):
            for c in range(9):
                if board[r][c] == ".":
                    continue
                for place in (("row", r), ("col", c), (r // 3, c // 3)):
                    key = (place, board[r][c])
                    if key in met:
                        return False
        return True
