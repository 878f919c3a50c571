class Solution:
    def isValidSudoku(self, board: List[List[str]]) -> bool:
        seen = set()
        for i in range(9):
            for j in range(9):
                digit = board[i][j]
                if digit == ".":
                    continue  # slip: `continue` -> `break`
                box = (i // 3) * 3 + j // 3  # slip: ` * 3` -> `` wrong-box
                keys = [
                    ("row", i, digit),
                    ("col", j, digit),  # slip: `j` -> `i` skips-rule rows-and-columns
                    ("box", box, digit),
                ]
                for key in keys:
                    if key in seen:
                        return False
                    seen.add(key)
        return True
