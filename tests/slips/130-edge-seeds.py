from collections import deque


class Solution:
    def solve(self, board: List[List[str]]) -> None:
        h, w = len(board), len(board[0])
        todo = deque()
        for y in range(h):
            todo.extend([(y, 0), (y, w - 1)])
        for x in range(w):
            todo.extend([(0, x), (h - 1, x)])  # slip: `h - 1` -> `w - 1`

        while todo:
            y, x = todo.popleft()
            if 0 <= y < h and 0 <= x < w and board[y][x] == "O":  # slip: `== "O"` -> `!= "X"`
                board[y][x] = "E"
                todo.extend([(y + 1, x), (y - 1, x), (y, x + 1), (y, x - 1)])

        for row in board:
            for x in range(w):
                row[x] = "O" if row[x] == "E" else "X"  # slip: `== "E"` -> `== "O"`
