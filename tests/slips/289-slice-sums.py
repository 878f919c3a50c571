class Solution:
    def gameOfLife(self, board: List[List[int]]) -> None:
        def next_state(r, c):
            band = board[max(r - 1, 0):r + 2]  # slip: `max(r - 1, 0)` -> `r - 1`
            alive = sum(sum(row[max(c - 1, 0):c + 2]) for row in band)
            alive -= board[r][c]  # slip: delete
            if alive == 2:
                return board[r][c]
            return 1 if alive == 3 else 0

        m, n = len(board), len(board[0])
        board[:] = [[next_state(r, c) for c in range(n)] for r in range(m)]  # slip: `board[:]` -> `board`
