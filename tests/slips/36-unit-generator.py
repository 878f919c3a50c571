class Solution:
    def isValidSudoku(self, board: List[List[str]]) -> bool:
        def units():
            yield from board
            for c in range(9):
                yield [board[r][c] for r in range(9)]  # slip: `board[r][c]` -> `board[c][r]`
            for top in range(0, 9, 3):
                for left in range(0, 9, 3):  # slip: `9` -> `6`
                    yield [ch for row in board[top:top + 3] for ch in row[left:left + 3]]

        for unit in units():
            digits = [ch for ch in unit if ch != "."]  # slip: `"."` -> `" "`
            if len(digits) != len(set(digits)):
                return False
        return True
