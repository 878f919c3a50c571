class Solution:
    def solve(self, board: List[List[str]]) -> None:
        m, n = len(board), len(board[0])
        # put a ring of O around the board, so one fill from the corner finds all that is safe
        big = [["O"] * (n + 2)] + [["O"] + row + ["O"] for row in board] + [["O"] * (n + 2)]
        todo = deque([(0, 0)])
        big[0][0] = "S"
        while todo:
            y, x = todo.popleft()
            for ny, nx in ((y + 1, x), (y - 1, x), (y, x + 1), (y, x - 1)):  # slip: `(y - 1, x)` -> `(y + 1, x)`
                if 0 <= ny < m + 2 and 0 <= nx < n + 2 and big[ny][nx] == "O":  # slip: `nx < n + 2` -> `nx < n`
                    big[ny][nx] = "S"
                    todo.append((ny, nx))
        for y in range(m):
            for x in range(n):
                if big[y + 1][x + 1] != "S":  # slip: `[y + 1][x + 1]` -> `[y][x]`
                    board[y][x] = "X"
