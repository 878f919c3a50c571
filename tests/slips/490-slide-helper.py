from collections import deque


class Solution:
    def hasPath(self, maze: List[List[int]], start: List[int], destination: List[int]) -> bool:
        def is_open(r, c):
            return 0 <= r < len(maze) and 0 <= c < len(maze[0]) and maze[r][c] == 0  # slip: `0 <= r` -> `0 < r`

        def slide(r, c, dr, dc):
            while is_open(r + dr, c + dc):  # slip: `while` -> `if`
                r, c = r + dr, c + dc
            return r, c

        goal = tuple(destination)  # slip: `tuple(destination)` -> `destination`
        stops = {tuple(start)}
        waiting = deque(stops)
        while waiting:
            here = waiting.popleft()
            if here == goal:
                return True
            for push in ((1, 0), (-1, 0), (0, 1), (0, -1)):
                there = slide(*here, *push)
                if there not in stops:
                    stops.add(there)
                    waiting.append(there)
        return False
