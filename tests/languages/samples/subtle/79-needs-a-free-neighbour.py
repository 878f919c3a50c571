class Solution:
    def exist(self, board, word):
        rows, cols, used = len(board), len(board[0]), set()

        def walk(r, c, rest):
            if not rest:
                return True
            if not (0 <= r < rows and 0 <= c < cols) or board[r][c] != rest[0]:
                return False
            used.add((r, c))
            around = {(r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)} - used
            found = any(walk(a, b, rest[1:]) for a, b in around)
            used.remove((r, c))
            return found

        cells = [(r, c) for r in range(rows) for c in range(cols)]
        return any(walk(r, c, either) for r, c in cells for either in (word, word[::-1]))
