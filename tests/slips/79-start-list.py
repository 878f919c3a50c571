class Solution:
    def exist(self, board: List[List[str]], word: str) -> bool:
        height, width = len(board), len(board[0])
        trail = []

        def extend(y, x):
            trail.append((y, x))
            if len(trail) == len(word):
                return True
            wanted = word[len(trail)]  # slip: `len(trail)` -> `len(trail) - 1`
            for ny, nx in ((y - 1, x), (y, x + 1), (y + 1, x), (y, x - 1)):
                if ny < 0 or nx < 0 or ny >= height or nx >= width:  # slip: `nx < 0 or ` -> ``
                    continue
                if board[ny][nx] == wanted and (ny, nx) not in trail:
                    if extend(ny, nx):
                        return True
            trail.pop()  # slip: delete
            return False

        starts = [(y, x) for y in range(height) for x in range(width) if board[y][x] == word[0]]
        return any(extend(y, x) for y, x in starts)
