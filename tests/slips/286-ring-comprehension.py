class Solution:
    def wallsAndGates(self, rooms: List[List[int]]) -> None:
        EMPTY = 2 ** 31 - 1  # slip: `2 ** 31 - 1` -> `float("inf")`
        m, n = len(rooms), len(rooms[0])
        ring = {(r, c) for r in range(m) for c in range(n) if not rooms[r][c]}
        steps = 0  # slip: `0` -> `1`
        while ring:
            steps += 1
            ring = {
                (nr, nc)
                for r, c in ring
                for nr, nc in [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)]
                if 0 <= nr < m and 0 <= nc < n and rooms[nr][nc] == EMPTY  # slip: `0 <= nr` -> `0 < nr`
            }
            for r, c in ring:
                rooms[r][c] = steps
