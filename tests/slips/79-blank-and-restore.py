class Solution:
    def exist(self, board: List[List[str]], word: str) -> bool:
        self.board = board
        self.rows = len(board)
        self.cols = len(board[0])
        for r in range(self.rows):
            for c in range(self.cols):
                if board[r][c] == word[0] and self.trace(r, c, word[1:]):  # slip: `word[1:]` -> `word`
                    return True
        return False

    def trace(self, r, c, rest):
        if not rest:
            return True
        letter = self.board[r][c]
        self.board[r][c] = ""  # slip: `=` -> `==`
        for nr, nc in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
            if 0 <= nr < self.rows and 0 <= nc < self.cols:
                if self.board[nr][nc] == rest[0] and self.trace(nr, nc, rest[1:]):
                    return True
        self.board[r][c] = letter  # slip: delete
        return False
