class Solution:
    def hasPath(self, maze: List[List[int]], start: List[int], destination: List[int]) -> bool:
        wall = [1] * (len(maze[0]) + 2)
        box = [wall] + [[1] + row + [1] for row in maze] + [wall]
        source = (start[0] + 1, start[1] + 1)
        goal = (destination[0] + 1, destination[1] + 1)  # slip: `(destination[0] + 1, destination[1] + 1)` -> `tuple(destination)`
        stops = {source}
        pending = [source]
        while pending:
            ball = pending.pop()
            if ball == goal:
                return True
            for dy, dx in [(0, 1), (1, 0), (0, -1), (-1, 0)]:
                y, x = ball
                while box[y + dy][x + dx] == 0:  # slip: `while` -> `if`
                    y += dy
                    x += dx
                if (y, x) not in stops:
                    stops.add((y, x))  # slip: delete
                    pending.append((y, x))
        return False
