class Solution:
    def isValidSudoku(self, board):
        across, down, boxes = defaultdict(set), defaultdict(set), defaultdict(set)
        for r, c in product(range(9), repeat=2):
            digit = board[r][c]
            if digit == ".":
                continue
            if digit in across or digit in down[c] or digit in boxes[r // 3, c // 3]:
                return False
            across[r].add(digit)
            down[c].add(digit)
            boxes[r // 3, c // 3].add(digit)
        return True
