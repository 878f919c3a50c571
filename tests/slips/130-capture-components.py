from collections import deque


class Solution:
    def solve(self, board: List[List[str]]) -> None:
        self.h, self.w = len(board), len(board[0])
        self.visited = [[False] * self.w for _ in range(self.h)]
        for y in range(self.h):
            for x in range(self.w):
                if board[y][x] == "O" and not self.visited[y][x]:
                    cells, enclosed = self.component(board, y, x)
                    if enclosed:
                        for cy, cx in cells:
                            board[cy][cx] = "X"  # slip: `board[cy][cx]` -> `board[y][x]`

    def component(self, board, y, x):
        todo = deque([(y, x)])
        self.visited[y][x] = True
        cells, enclosed = [], True
        while todo:
            y, x = todo.popleft()
            cells.append((y, x))
            for ny, nx in ((y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1)):
                if not (0 <= ny < self.h and 0 <= nx < self.w):
                    enclosed = False
                    continue  # slip: `continue` -> `break`
                if board[ny][nx] == "O" and not self.visited[ny][nx]:  # slip: `"O"` -> `"0"`
                    self.visited[ny][nx] = True
                    todo.append((ny, nx))
        return cells, enclosed
