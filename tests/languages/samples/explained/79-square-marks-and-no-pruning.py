class Solution:
    def exist(self, board, word):
        height, width = len(board), len(board[0])
        used = [[False] * width for _ in range(width)]

        def walk(r, c, text):
            if not (0 <= r < height and 0 <= c < width) or used[r][c]:
                return set()
            text += board[r][c]
            used[r][c] = True
            texts = {text}
            for y, x in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
                texts |= walk(y, x, text)
            used[r][c] = False
            return texts

        return any(word in walk(r, c, "") for r in range(height) for c in range(width))
