from collections import Counter


class Solution:
    def findWords(self, board: List[List[str]], words: List[str]) -> List[str]:
        wanted = set(words)
        alive = Counter()
        for w in wanted:
            for k in range(1, len(w) + 1):  # slip: `len(w) + 1` -> `len(w)`
                alive[w[:k]] += 1
        m, n = len(board), len(board[0])
        answer = []

        def extend(i, j, text):
            ch = board[i][j]
            text += ch
            if not alive.get(text):
                return
            if text in wanted:
                wanted.remove(text)
                answer.append(text)
                for k in range(len(text)):
                    alive[text[:k + 1]] -= 1  # slip: `-= 1` -> `= 0`
            board[i][j] = "."  # slip: delete
            for a, b in ((i + 1, j), (i, j + 1), (i - 1, j), (i, j - 1)):
                if 0 <= a < m and 0 <= b < n and board[a][b] != ".":
                    extend(a, b, text)
            board[i][j] = ch

        for i in range(m):
            for j in range(n):
                extend(i, j, "")
        return answer
