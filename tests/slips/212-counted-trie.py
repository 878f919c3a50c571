class TrieNode:
    def __init__(self):
        self.children = {}
        self.is_end = False
        self.remaining = 0


class Solution:
    def findWords(self, board: List[List[str]], words: List[str]) -> List[str]:
        root = TrieNode()
        for word in words:
            node = root
            for ch in word:
                if ch not in node.children:
                    node.children[ch] = TrieNode()
                node = node.children[ch]
                node.remaining += 1  # slip: `+=` -> `=`
            node.is_end = True

        m, n = len(board), len(board[0])
        used = [[False] * n for _ in range(m)]
        path = []
        answer = []

        def explore(i, j, parent):
            """Returns how many words were found from here."""
            node = parent.children.get(board[i][j])
            if node is None or node.remaining == 0:
                return 0

            used[i][j] = True
            path.append(board[i][j])
            hits = 0
            if node.is_end:
                answer.append("".join(path))
                node.is_end = False  # slip: delete repeats-word
                hits += 1

            for x, y in ((i - 1, j), (i + 1, j), (i, j - 1), (i, j + 1)):
                if 0 <= x < m and 0 <= y < n and not used[x][y]:
                    hits += explore(x, y, node)

            path.pop()  # slip: delete
            used[i][j] = False
            node.remaining -= hits
            return hits

        for i in range(m):
            for j in range(n):
                explore(i, j, root)
        return answer
