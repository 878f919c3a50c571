class Solution:
    def hasPath(self, maze, start, destination):
        goal, todo, seen = destination, [tuple(start)], set()
        while todo:
            place = todo.pop()
            if place == goal:
                return True
            if place in seen:
                continue
            seen.add(place)
            for dr, dc in (0, 1), (1, 0), (0, -1), (-1, 0):
                r, c = place
                while 0 <= r + dr < len(maze) and 0 <= c + dc < len(maze[0]) and not maze[r + dr][c + dc]:
                    r, c = r + dr, c + dc
                todo.append((r, c))
        return False
