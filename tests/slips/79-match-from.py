class Solution:
    def exist(self, board: List[List[str]], word: str) -> bool:
        self.board = board
        self.word = word
        for r in range(len(board)):
            for c in range(len(board[0])):
                if board[r][c] == word[0] and self.match_from(r, c, 1):  # slip: `c, 1` -> `c, 0`
                    return True
        return False

    def match_from(self, r, c, matched):
        if matched == len(self.word):
            return True
        letter = self.board[r][c]
        self.board[r][c] = ""
        for x, y in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
            if not (0 <= x < len(self.board) and 0 <= y < len(self.board[0])):  # slip: `0 <= y` -> `y`
                continue
            if self.board[x][y] == self.word[matched] and self.match_from(x, y, matched + 1):
                return True
        self.board[r][c] = letter  # slip: delete
        return False
