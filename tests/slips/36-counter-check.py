from collections import Counter

class Solution:
    def isValidSudoku(self, board: List[List[str]]) -> bool:
        def repeats(values):
            counts = Counter(values)
            del counts["."]  # slip: delete
            return any(times > 1 for times in counts.values())

        for i in range(9):
            if repeats(board[i]) or repeats(row[i] for row in board):  # slip: ` or ` -> ` and `
                return False
        for top in range(0, 9, 3):
            for left in range(0, 9, 3):
                box = []
                for row in board[top:top + 3]:
                    box += row[left:left + 3]  # slip: `left + 3` -> `left + 2`
                if repeats(box):
                    return False
        return True
