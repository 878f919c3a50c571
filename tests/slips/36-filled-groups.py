class Solution:
    def isValidSudoku(self, board: List[List[str]]) -> bool:
        def has_repeat(values):
            digits = [v for v in values if v != "."]
            return len(digits) != len(set(digits))

        for i in range(9):
            column = [board[j][i] for j in range(9)]  # slip: `[j][i]` -> `[i][j]`
            if has_repeat(board[i]) or has_repeat(column):
                return False

        for top in range(0, 9, 3):
            for left in range(0, 9, 3):  # slip: `9` -> `6`
                box = []
                for row in board[top:top + 3]:
                    box.extend(row[left:left + 3])  # slip: `left + 3` -> `left + 2`
                if has_repeat(box):
                    return False
        return True
