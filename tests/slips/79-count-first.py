from collections import Counter


class Solution:
    def exist(self, board: List[List[str]], word: str) -> bool:
        rows, cols = len(board), len(board[0])
        have = Counter(ch for line in board for ch in line)
        for ch, need in Counter(word).items():
            if have[ch] < need:  # slip: `<` -> `<=`
                return False
        # start from the rarer end
        if have[word[0]] > have[word[-1]]:
            word = word[::-1]

        def match(r, c, k):
            if r < 0 or r >= rows or c < 0 or c >= cols:
                return False
            if board[r][c] != word[k]:
                return False
            if k == len(word) - 1:
                return True
            board[r][c] = "*"
            ok = (
                match(r + 1, c, k + 1)
                or match(r - 1, c, k + 1)
                or match(r, c + 1, k + 1)
                or match(r, c - 1, k + 1)  # slip: `k + 1` -> `k`
            )
            board[r][c] = word[k]  # slip: `=` -> `==` never-unmarked
            return ok

        return any(match(r, c, 0) for r in range(rows) for c in range(cols))
