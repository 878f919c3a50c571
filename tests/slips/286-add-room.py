from collections import deque


class Solution:
    def wallsAndGates(self, rooms: List[List[int]]) -> None:
        ROWS, COLS = len(rooms), len(rooms[0])
        visit = set()
        q = deque()

        def addRoom(r, c):
            if min(r, c) < 0 or r == ROWS or c == COLS:  # slip: `min` -> `max`
                return
            if (r, c) in visit or rooms[r][c] == -1:
                return
            visit.add((r, c))
            q.append((r, c))

        for r in range(ROWS):
            for c in range(COLS):
                if rooms[r][c] == 0:
                    addRoom(r, c)

        dist = 0
        while q:
            for _ in range(len(q)):
                r, c = q.popleft()  # slip: `popleft` -> `pop` depth-first
                rooms[r][c] = dist
                addRoom(r + 1, c)
                addRoom(r - 1, c)
                addRoom(r, c + 1)
                addRoom(r, c - 1)
            dist += 1  # slip: `dist += 1` -> `    dist += 1`
