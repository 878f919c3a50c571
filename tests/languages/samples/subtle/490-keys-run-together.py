class Solution:
    def hasPath(self, maze, start, destination):
        rows, cols = len(maze), len(maze[0])
        stops, seen = [start], set()
        for r, c in stops:
            for dr, dc in ((0, 1), (1, 0), (0, -1), (-1, 0)):
                y, x = r, c
                while 0 <= y + dr < rows and 0 <= x + dc < cols and not maze[y + dr][x + dc]:
                    y, x = y + dr, x + dc
                if f"{y}{x}" not in seen:
                    seen.add(f"{y}{x}")
                    stops.append([y, x])
        return destination in stops
