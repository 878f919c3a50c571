class Solution:
    def wallsAndGates(self, rooms: List[List[int]]) -> None:
        EMPTY = 2 ** 31 - 1  # slip: `2 ** 31 - 1` -> `float("inf")`
        steps = [-1, 0, 1, 0, -1]
        q = collections.deque(
            (i, j)
            for i, row in enumerate(rooms)
            for j, cell in enumerate(row)
            if cell == 0
        )
        while q:
            i, j = q.popleft()  # slip: `popleft` -> `pop`
            for di, dj in zip(steps, steps[1:]):
                x, y = i + di, j + dj
                if x in range(len(rooms)) and y in range(len(rooms[0])) and rooms[x][y] == EMPTY:
                    rooms[x][y] = rooms[i][j] + 1
                    q.append((x, y))  # slip: `x, y` -> `i, j`
