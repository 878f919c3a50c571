class Solution:
    def solve(self, board: List[List[str]]) -> None:
        h, w = len(board), len(board[0])
        doomed = set()
        q = deque()
        for y in range(h):
            for x in range(w):
                if board[y][x] == "X":
                    continue
                if y in (0, h - 1) or x in (0, w - 1):  # slip: `w - 1` -> `h - 1`
                    q.append((y, x))
                else:
                    doomed.add((y, x))

        while q:
            y, x = q.popleft()
            for cell in ((y - 1, x), (y + 1, x), (y, x - 1), (y, x + 1)):
                if cell in doomed:
                    doomed.remove(cell)
                    q.append(cell)  # slip: delete

        for y, x in doomed:
            board[y][x] = "X"  # slip: `=` -> `==`
