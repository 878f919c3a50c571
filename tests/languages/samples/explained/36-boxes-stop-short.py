class Solution:
    def isValidSudoku(self, board):
        rows, cols = len(board), len(board[0])
        groups = [list(line) for line in board] + [list(line) for line in zip(*board)]
        for top in range(0, rows-3, 3):
            for left in range(0, cols-3, 3):
                groups.append([cell for line in board[top:][:3] for cell in line[left:][:3]])
        digits = [[cell for cell in group if cell != "."] for group in groups]
        return all(len(own) == len(set(own)) for own in digits)
