class Node:
    __slots__ = ("kids", "word")

    def __init__(self):
        self.kids = {}
        self.word = None


class Solution:
    def findWords(self, board: List[List[str]], words: List[str]) -> List[str]:
        root = Node()
        for w in words:
            cur = root
            for ch in w:
                if ch not in cur.kids:
                    cur.kids[ch] = Node()
                cur = cur.kids[ch]
            cur.word = w

        m, n = len(board), len(board[0])
        hits = []

        def walk(i, j, parent):
            ch = board[i][j]
            node = parent.kids[ch]
            if node.word:
                hits.append(node.word)
                node.word = None  # slip: delete
            board[i][j] = "*"
            for x, y in ((i + 1, j), (i - 1, j), (i, j + 1), (i, j - 1)):
                if 0 <= x < m and 0 <= y < n and board[x][y] in node.kids:
                    walk(x, y, node)
            board[i][j] = ch  # slip: `[i][j]` -> `[x][y]`
            if not node.kids:  # slip: `node.kids` -> `node.word`
                del parent.kids[ch]

        for i in range(m):
            for j in range(n):
                if board[i][j] in root.kids:
                    walk(i, j, root)
        return hits
