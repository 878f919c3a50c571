class Solution:
    def solve(self, board: List[List[str]]) -> None:
        m, n = len(board), len(board[0])
        frontier = {(i, j) for i in range(m) for j in (0, n - 1)}
        frontier |= {(i, j) for i in (0, m - 1) for j in range(n)}  # slip: `|=` -> `=`
        lakes = set()
        for i in range(m):
            for j in range(n):
                if board[i][j] == "O":
                    lakes.add((i, j))
                    board[i][j] = "X"

        frontier &= lakes  # slip: delete
        while frontier:
            lakes -= frontier
            around = set()
            for i, j in frontier:
                board[i][j] = "O"
                around.update([(i + 1, j), (i - 1, j), (i, j + 1), (i, j - 1)])  # slip: `(i, j - 1)` -> `(i - 1, j - 1)`
            frontier = around & lakes
