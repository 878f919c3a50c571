class Solution:
    def findWords(self, board, words):
        starts = {word[:end] for word in words for end in range(1, len(word) + 1)}
        found = set()

        def walk(r, c, text):
            if not (0 <= r < len(board) and 0 <= c < len(board[0])):
                return
            letter = board[r][c]
            text += letter
            if text not in starts:
                return
            found.add(text)
            board[r][c] = "#"
            for a, b in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
                walk(a, b, text)
            board[r][c] = letter

        for r in range(len(board)):
            for c in range(len(board[0])):
                walk(r, c, "")
        return list(found)
