class Solution:
    def gameOfLife(self, board: List[List[int]]) -> None:
        """
        Do not return anything, modify board in-place instead.
        """
        m, n = len(board), len(board[0])
        old = [row[:] for row in board]  # slip: `[row[:] for row in board]` -> `board[:]` reads-own-writes
        for i in range(m):
            for j in range(n):
                live = 0
                for x in range(max(0, i - 1), min(m, i + 2)):
                    for y in range(max(0, j - 1), min(n, j + 2)):  # slip: `j + 2` -> `j + 1` missing-direction
                        live += old[x][y]
                live -= old[i][j]
                if old[i][j] == 1:
                    if live < 2 or live > 3:  # slip: `live < 2` -> `live <= 2` wrong-threshold
                        board[i][j] = 0
                elif live == 3:
                    board[i][j] = 1
