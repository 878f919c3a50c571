class Solution:
    def isValidSudoku(self, board: List[List[str]]) -> bool:
        in_row = [[] for _ in range(9)]
        in_col = [[] for _ in range(9)]
        in_box = [[] for _ in range(9)]
        for i, line in enumerate(board):
            for j, ch in enumerate(line):
                if not ch.isdigit():
                    continue  # slip: `continue` -> `break`
                b = i // 3 * 3 + j // 3  # slip: ` * 3` -> ``
                if ch in in_row[i] or ch in in_col[j] or ch in in_box[b]:
                    return False
                in_row[i].append(ch)
                in_col[j].append(ch)  # slip: `[j]` -> `[i]`
                in_box[b].append(ch)
        return True
