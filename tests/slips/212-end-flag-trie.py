class Node:
    def __init__(self):
        self.next = {}
        self.ends = False


class Solution:
    def findWords(self, board: List[List[str]], words: List[str]) -> List[str]:
        root = Node()
        for word in words:
            cur = root
            for ch in word:
                if ch not in cur.next:
                    cur.next[ch] = Node()
                cur = cur.next[ch]
            cur.ends = True

        m, n = len(board), len(board[0])
        found = []
        used = set()

        def explore(i, j, parent, text):
            ch = board[i][j]
            node = parent.next.get(ch)
            if node is None:
                return
            text += ch
            if node.ends:
                found.append(text)
                node.ends = False  # slip: delete
            used.add((i, j))
            for x, y in ((i + 1, j), (i - 1, j), (i, j + 1), (i, j - 1)):
                if 0 <= x < m and 0 <= y < n and (x, y) not in used:
                    explore(x, y, node, text)  # slip: `node` -> `parent`
            used.remove((i, j))
            if not node.next:  # slip: `node.next` -> `node.ends`
                del parent.next[ch]

        for i in range(m):
            for j in range(n):
                explore(i, j, root, "")
        return found
