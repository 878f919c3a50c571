from collections import Counter

class Solution:
    def exist(self, board: List[List[str]], word: str) -> bool:
        letters = {(r, c): ch for r, row in enumerate(board) for c, ch in enumerate(row)}
        have = Counter(letters.values())
        if any(have[ch] < need for ch, need in Counter(word).items()):  # slip: `<` -> `<=`
            return False
        if have[word[0]] > have[word[-1]]:
            word = word[::-1]
        path = set()

        def extend(r, c, i):
            if i == len(word):
                return True
            if letters.get((r, c)) != word[i] or (r, c) in path:
                return False
            path.add((r, c))
            for nr, nc in ((r, c + 1), (r + 1, c), (r, c - 1), (r - 1, c)):
                if extend(nr, nc, i + 1):
                    return True
            path.remove((r, c))  # slip: delete never-unmarked leftover-marks shared-visited
            return False

        return any(extend(r, c, 0) for r, c in letters)
