class Solution:
    def exist(self, board, word):
        used = set()

        def spell(r, c, at):
            if at == len(word):
                return True
            used.add((r, c))
            for y, x in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
                if 0 <= y < len(board) and 0 <= x < len(board[0]) and (y, x) not in used and board[y][x] == word[at]:
                    if spell(y, x, at + 1):
                        return True
                    used.discard((y, x))
            return False

        for r in range(len(board)):
            for c in range(len(board[0])):
                if board[r][c] == word[0] and spell(r, c, 1):
                    return True
        return False
