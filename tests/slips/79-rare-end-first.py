class Solution:
    def exist(self, board: List[List[str]], word: str) -> bool:
        R, C = len(board), len(board[0])
        supply = Counter(ch for row in board for ch in row)
        for ch, need in Counter(word).items():
            if supply[ch] < need:  # slip: `<` -> `<=`
                return False
        if supply[word[0]] > supply[word[-1]]:
            word = word[::-1]

        path = []

        def extend(r, c):
            if len(path) == len(word):
                return True
            if not (0 <= r < R and 0 <= c < C):  # slip: `0 <= c < C` -> `c < C`
                return False
            if board[r][c] != word[len(path)] or (r, c) in path:
                return False
            path.append((r, c))
            if extend(r + 1, c) or extend(r - 1, c) or extend(r, c + 1) or extend(r, c - 1):
                return True
            path.pop()  # slip: `pop()` -> `pop(0)`
            return False

        return any(extend(r, c) for r in range(R) for c in range(C))
