class Solution:
    def wallsAndGates(self, rooms: List[List[int]]) -> None:
        EMPTY = 2 ** 31 - 1  # slip: `2 ** 31 - 1` -> `float("inf")`
        pending = [
            (y, x, 0)
            for y, row in enumerate(rooms)
            for x, value in enumerate(row)
            if value == 0  # slip: `==` -> `<=`
        ]
        for y, x, walked in pending:
            for dy, dx in [(0, 1), (1, 0), (0, -1), (-1, 0)]:
                ty, tx = y + dy, x + dx
                if ty not in range(len(rooms)) or tx not in range(len(rooms[0])):
                    continue
                if rooms[ty][tx] == EMPTY:
                    rooms[ty][tx] = walked + 1
                    pending.append((ty, tx, walked + 1))  # slip: `walked + 1` -> `walked`
