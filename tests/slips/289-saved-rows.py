class Solution:
    def gameOfLife(self, board: List[List[int]]) -> None:
        m, n = len(board), len(board[0])
        above = [0] * n
        for i in range(m):
            here = board[i][:]  # slip: `board[i][:]` -> `board[i]`
            below = board[i + 1] if i + 1 < m else [0] * n
            for j in range(n):
                lo, hi = max(0, j - 1), j + 2  # slip: `max(0, j - 1)` -> `j - 1`
                alive = sum(above[lo:hi]) + sum(here[lo:hi]) + sum(below[lo:hi])
                alive -= here[j]
                if alive == 3:
                    board[i][j] = 1
                elif alive != 2:
                    board[i][j] = 0
            above = here  # slip: `here` -> `board[i]`
