class Solution:
    def exist(self, board: List[List[str]], word: str) -> bool:
        R, C = len(board), len(board[0])

        def spell(r, c, at, trail):
            bit = 1 << (r * C + c)  # slip: `r * C` -> `r * R`
            if trail & bit or board[r][c] != word[at]:
                return False
            if at == len(word) - 1:
                return True
            for a, b in ((r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)):
                if 0 <= a < R and 0 <= b < C:  # slip: `0 <= b < C` -> `b < C`
                    if spell(a, b, at + 1, trail | bit):  # slip: `trail | bit` -> `bit`
                        return True
            return False

        return any(spell(r, c, 0, 0) for r in range(R) for c in range(C))
