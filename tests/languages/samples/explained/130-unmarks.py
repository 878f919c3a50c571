class Solution:
    def solve(self, board):
        rows, cols = len(board), len(board[0])
        trail, safe = set(), set()

        def spread(r, c):
            if not (0 <= r < rows and 0 <= c < cols) or (r, c) in trail or board[r][c] == "X":
                return
            trail.add((r, c))
            safe.add((r, c))
            for a, b in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
                spread(a, b)
            trail.remove((r, c))

        for r in range(rows):
            for c in range(cols):
                if r in (0, rows - 1) or c in (0, cols - 1):
                    spread(r, c)
        for r in range(rows):
            for c in range(cols):
                if (r, c) not in safe:
                    board[r][c] = "X"
