class Node:
    def __init__(self):
        self.kids = {}
        self.is_word = False

    def add(self, word):
        cur = self
        for ch in word:
            if ch not in cur.kids:
                cur.kids[ch] = Node()
            cur = cur.kids[ch]
        cur.is_word = True


class Solution:
    def findWords(self, board: List[List[str]], words: List[str]) -> List[str]:
        root = Node()
        for w in words:
            root.add(w)
        ROWS, COLS = len(board), len(board[0])
        found, on_path = [], set()

        def search(r, c, parent, prefix):
            if r not in range(ROWS) or c not in range(COLS) or (r, c) in on_path:
                return
            ch = board[r][c]
            if ch not in parent.kids:
                return
            node = parent.kids[ch]
            prefix += ch
            if node.is_word:
                found.append(prefix)
                node.is_word = False  # slip: `node` -> `parent` repeats-word
            on_path.add((r, c))
            search(r + 1, c, node, prefix)
            search(r - 1, c, node, prefix)
            search(r, c + 1, node, prefix)
            search(r, c - 1, node, prefix)  # slip: `c - 1` -> `c + 1` missing-direction
            on_path.remove((r, c))  # slip: delete never-unmarked
            if not node.kids:
                parent.kids.pop(ch)

        for r in range(ROWS):
            for c in range(COLS):
                search(r, c, root, "")
        return found
