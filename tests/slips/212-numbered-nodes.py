class Solution:
    def findWords(self, board: List[List[str]], words: List[str]) -> List[str]:
        edges = [{}]
        ending = {}
        for w in words:
            at = 0
            for ch in w:
                if ch not in edges[at]:
                    edges[at][ch] = len(edges)
                    edges.append({})
                at = edges[at][ch]
            ending[at] = w

        R, C = len(board), len(board[0])
        found = []

        def walk(r, c, parent):
            ch = board[r][c]
            node = edges[parent].get(ch)
            if node is None:
                return
            if node in ending:
                found.append(ending.pop(node))  # slip: `ending.pop(node)` -> `ending[node]`
            board[r][c] = "*"  # slip: `=` -> `==`
            if r > 0:
                walk(r - 1, c, node)
            if r + 1 < R:
                walk(r + 1, c, node)
            if c > 0:
                walk(r, c - 1, node)
            if c + 1 < C:
                walk(r, c + 1, node)
            board[r][c] = ch
            if not edges[node]:  # slip: `not edges[node]` -> `node not in ending`
                del edges[parent][ch]

        for r in range(R):
            for c in range(C):
                walk(r, c, 0)
        return found
