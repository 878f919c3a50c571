class Solution:
    def solve(self, board):
        def keep(r, c):
            if r < 0 or c < 0 or r >= len(board) or c >= len(board) or board[r][c] == "X":
                return
            board[r][c] = "kept"
            for a, b in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
                keep(a, b)

        for r, row in enumerate(board):
            for c in range(len(row)):
                if r in (0, len(board) - 1) or c in (0, len(row) - 1):
                    keep(r, c)
        for row in board:
            row[:] = ["O" if it == "kept" else "X" for it in row]
