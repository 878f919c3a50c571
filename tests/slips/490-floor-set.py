class Solution:
    def hasPath(self, maze: List[List[int]], start: List[int], destination: List[int]) -> bool:
        floor = {(r, c) for r, row in enumerate(maze) for c, wall in enumerate(row) if not wall}
        goal = tuple(destination)  # slip: `tuple(destination)` -> `destination`
        stops = {tuple(start)}
        frontier = deque(stops)

        while frontier:
            here = frontier.popleft()
            if here == goal:
                return True
            for dr, dc in [(-1, 0), (1, 0), (0, -1), (0, 1)]:
                r, c = here
                while (r + dr, c + dc) in floor:  # slip: `while` -> `if`
                    r += dr
                    c += dc
                if (r, c) not in stops:
                    stops.add((r, c))  # slip: delete
                    frontier.append((r, c))
        return False
