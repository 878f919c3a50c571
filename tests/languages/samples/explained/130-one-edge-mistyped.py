class Solution:
    def solve(self, board):
        rows, cols = len(board), len(board[0])

        def keep(r, c):
            if 0 <= r < rows and 0 <= c < cols and board[r][c] == "O":
                board[r][c] = "#"
                for a, b in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
                    keep(a, b)

        for r in range(rows):
            keep(r, 0)
            if board[r][-1] == "0":
                keep(r, cols - 1)
        for c in range(cols):
            keep(0, c)
            keep(rows - 1, c)
        for r, c in product(range(rows), range(cols)):
            if board[r][c] == "O":
                board[r][c] = "X"
            elif board[r][c] == "#":
                board[r][c] = "O"
