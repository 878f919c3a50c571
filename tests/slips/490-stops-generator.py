from collections import deque


class Solution:
    def hasPath(self, maze: List[List[int]], start: List[int], destination: List[int]) -> bool:
        height, width = len(maze), len(maze[0])

        def stops(row, col):
            for dr, dc in ((1, 0), (-1, 0), (0, 1), (0, -1)):
                r, c = row, col
                while 0 <= r + dr < height and 0 <= c + dc < width and not maze[r + dr][c + dc]:  # slip: `maze[r + dr][c + dc]` -> `maze[r][c]`
                    r += dr
                    c += dc
                yield r, c

        goal = tuple(destination)  # slip: `tuple(destination)` -> `destination`
        todo = deque([tuple(start)])
        tried = {tuple(start)}
        while todo:
            here = todo.popleft()
            if here == goal:
                return True
            for stop in stops(*here):
                if stop not in tried:
                    tried.add(stop)  # slip: delete
                    todo.append(stop)
        return False
