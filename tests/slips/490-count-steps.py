class Solution:
    def hasPath(self, maze: List[List[int]], start: List[int], destination: List[int]) -> bool:
        m, n = len(maze), len(maze[0])

        def blocked(r, c):
            return r not in range(m) or c not in range(n) or maze[r][c] == 1

        reached = {tuple(start)}
        frontier = [tuple(start)]
        while frontier:
            r, c = frontier.pop()
            for dr, dc in (0, 1), (0, -1), (1, 0), (-1, 0):
                k = 0  # slip: `0` -> `1`
                while not blocked(r + dr * (k + 1), c + dc * (k + 1)):  # slip: `while` -> `if`
                    k += 1
                stop = (r + dr * k, c + dc * k)
                if stop not in reached:
                    reached.add(stop)
                    frontier.append(stop)
        return tuple(destination) in reached  # slip: `tuple(destination)` -> `destination`
