class Solution:
    def findWords(self, board: List[List[str]], words: List[str]) -> List[str]:
        R, C = len(board), len(board[0])
        wanted = set(words)
        alive = defaultdict(int)
        for w in wanted:
            for end in range(1, len(w) + 1):  # slip: `len(w) + 1` -> `len(w)`
                alive[w[:end]] += 1
        result = []

        def walk(r, c, sofar):
            ch = board[r][c]
            text = sofar + ch
            if not alive.get(text):
                return
            if text in wanted:
                wanted.remove(text)  # slip: delete
                result.append(text)
                for end in range(1, len(text) + 1):
                    alive[text[:end]] -= 1
            board[r][c] = "*"
            for i, j in ((r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)):
                if 0 <= i < R and 0 <= j < C:
                    walk(i, j, text)
            board[r][c] = ch  # slip: `= ch` -> `= text`

        for r in range(R):
            for c in range(C):
                walk(r, c, "")
        return result
