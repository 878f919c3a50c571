from collections import defaultdict
from functools import reduce

class Solution:
    def findWords(self, board: List[List[str]], words: List[str]) -> List[str]:
        Trie = lambda: defaultdict(Trie)
        root = Trie()
        for word in words:
            reduce(lambda node, ch: node[ch], word, root)["$"] = word

        R, C = len(board), len(board[0])
        found = []

        def search(r, c, parent):
            ch = board[r][c]
            if ch not in parent:
                return
            node = parent[ch]
            if "$" in node:
                found.append(node.pop("$"))  # slip: `node.pop("$")` -> `node["$"]`
            board[r][c] = "*"  # slip: delete
            for nr, nc in ((r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c)):
                if 0 <= nr < R and 0 <= nc < C:
                    search(nr, nc, node)
            board[r][c] = ch
            if not node:  # slip: `not node` -> `len(node) <= 1`
                del parent[ch]

        for r in range(R):
            for c in range(C):
                search(r, c, root)
        return found
