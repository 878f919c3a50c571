class Solution:
    def exist(self, board: List[List[str]], word: str) -> bool:
        free = {complex(r, c): ch for r, row in enumerate(board) for c, ch in enumerate(row)}

        def spell(pos, i):
            if free.get(pos) != word[i]:
                return False
            if i == len(word) - 1:  # slip: `len(word) - 1` -> `len(word)`
                return True
            letter = free.pop(pos)  # slip: `free.pop(pos)` -> `free.get(pos)`
            found = any(spell(pos + step, i + 1) for step in (1, -1, 1j, -1j))
            free[pos] = letter  # slip: delete
            return found

        for start in list(free):
            if spell(start, 0):
                return True
        return False
