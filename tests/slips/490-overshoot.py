class Solution:
    def hasPath(self, maze: List[List[int]], start: List[int], destination: List[int]) -> bool:
        m, n = len(maze), len(maze[0])
        queue = collections.deque([tuple(start)])
        stops = {tuple(start)}
        while queue:
            i, j = queue.popleft()
            if [i, j] == destination:  # slip: `[i, j]` -> `(i, j)`
                return True
            for dx, dy in [(0, 1), (0, -1), (1, 0), (-1, 0)]:
                x, y = i, j
                while 0 <= x < m and 0 <= y < n and maze[x][y] == 0:  # slip: `0 <= x` -> `0 < x`
                    x += dx
                    y += dy
                # one step too far: back up
                x -= dx
                y -= dy  # slip: `dy` -> `dx`
                if (x, y) not in stops:
                    stops.add((x, y))
                    queue.append((x, y))
        return False
