class Solution:
    def exist(self, board, word):
        rows, cols, used = len(board), len(board[0]), set()

        def walk(r, c, spelt):
            if not (0 <= r < rows and 0 <= c < cols) or (r, c) in used:
                return False
            spelt += board[r][c]
            if len(spelt) == len(word):
                return spelt == word
            used.add((r, c))
            for dr, dc in ((1, 0), (-1, 0), (0, 1), (0, -1)):
                if walk(r + dr, c + dc, spelt):
                    return True
            used.remove((r, c))
            return False

        return any(walk(r, c, "") for r in range(rows) for c in range(cols))
