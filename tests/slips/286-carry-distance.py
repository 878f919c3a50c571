from collections import deque


class Solution:
    EMPTY = 2 ** 31 - 1  # slip: `2 ** 31 - 1` -> `2 ** 31`

    def wallsAndGates(self, rooms: List[List[int]]) -> None:
        todo = deque()
        for i, line in enumerate(rooms):
            for j, value in enumerate(line):
                if value == 0:
                    self.push_around(todo, i, j, 1)  # slip: `1` -> `0`
        while todo:
            i, j, dist = todo.popleft()  # slip: `popleft` -> `pop`
            if not (0 <= i < len(rooms) and 0 <= j < len(rooms[0])):
                continue
            if rooms[i][j] != self.EMPTY:
                continue
            rooms[i][j] = dist
            self.push_around(todo, i, j, dist + 1)

    def push_around(self, todo, i, j, dist):
        todo.append((i + 1, j, dist))
        todo.append((i - 1, j, dist))
        todo.append((i, j + 1, dist))
        todo.append((i, j - 1, dist))
