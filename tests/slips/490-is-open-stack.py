class Solution:
    def hasPath(self, maze: List[List[int]], start: List[int], destination: List[int]) -> bool:
        def is_open(r, c):
            return 0 <= r < len(maze) and 0 <= c < len(maze[0]) and maze[r][c] == 0

        goal = tuple(destination)  # slip: `tuple(destination)` -> `destination`
        stack = [tuple(start)]
        stopped = set(stack)
        while stack:
            row, col = stack.pop()
            if (row, col) == goal:
                return True
            for dr, dc in [(0, 1), (0, -1), (1, 0), (-1, 0)]:
                r, c = row, col
                while is_open(r + dr, c + dc):  # slip: `while` -> `if`
                    r += dr
                    c += dc
                if (r, c) not in stopped:
                    stopped.add((r, c))  # slip: delete
                    stack.append((r, c))
        return False
