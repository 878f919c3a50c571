class Solution:
    def gameOfLife(self, board: List[List[int]]) -> None:
        m, n = len(board), len(board[0])
        blank = [0] * (n + 2)
        framed = [blank] + [[0] + row + [0] for row in board] + [blank]

        for r in range(m):
            for c in range(n):
                around = sum(sum(line[c:c + 3]) for line in framed[r:r + 3])
                around -= board[r][c]  # slip: delete
                if around == 3:  # slip: `==` -> `>=`
                    board[r][c] = 1
                elif around != 2:
                    board[r][c] = 0  # slip: `=` -> `==`
