class Solution:
    def isValidSudoku(self, board: List[List[str]]) -> bool:
        def ok(cells):
            digits = [x for x in cells if x != "."]  # slip: `"."` -> `""` counts-blanks
            return len(digits) == len(set(digits))

        if not all(ok(row) for row in board):
            return False
        if not all(ok(col) for col in zip(*board)):
            return False
        for top in range(0, 9, 3):
            for left in range(0, 9, 3):  # slip: `0, 9, 3` -> `0, 6, 3` wrong-box skips-rule skips-edge
                box = [board[top + i][left + j] for i in range(3) for j in range(3)]
                if not ok(box):
                    return False
        return True
