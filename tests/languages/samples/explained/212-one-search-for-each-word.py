class Solution:
    def findWords(self, board, words):
        return [word for word in words if self.holds(board, word)]

    def holds(self, board, word):
        cells = [(r, c) for r in range(len(board)) for c in range(len(board[0]))]
        return any(self.spell(board, r, c, word) for r, c in cells)

    def spell(self, board, r, c, rest):
        if not (0 <= r < len(board) and 0 <= c < len(board[0])) or board[r][c] != rest[0]:
            return False
        board[r][c] = ""
        around = ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1))
        found = len(rest) == 1 or any(self.spell(board, a, b, rest[1:]) for a, b in around)
        board[r][c] = rest[0]
        return found
