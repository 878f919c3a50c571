class Solution:
    def exist(self, board: List[List[str]], word: str) -> bool:
        unused = {(r, c): ch for r, row in enumerate(board) for c, ch in enumerate(row)}
        if Counter(word) - Counter(unused.values()):
            return False

        def extend(r, c, k):
            if k == len(word) - 1:  # slip: `len(word) - 1` -> `len(word)`
                return True
            letter = unused.pop((r, c))
            for cell in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
                if unused.get(cell) == word[k + 1] and extend(*cell, k + 1):  # slip: `word[k + 1]` -> `word[k]`
                    return True
            unused[r, c] = letter  # slip: delete
            return False

        starts = [cell for cell, ch in unused.items() if ch == word[0]]
        return any(extend(r, c, 0) for r, c in starts)
