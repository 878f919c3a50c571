"""Breadth-first search over a cell and the removals left."""

from collections import deque

MOVES = ((0, 1), (0, -1), (1, 0), (-1, 0))


class Solution:
    def shortestPath(self, grid: list[list[int]], k: int) -> int:
        rows, cols = len(grid), len(grid[0])
        # Arrivals come in order of steps, so a later one matters only if it has more removals left.
        most_left = [[-1] * cols for _ in range(rows)]
        most_left[0][0] = k
        frontier = deque([(0, 0, k, 0)])
        while frontier:
            row, col, left, steps = frontier.popleft()
            if (row, col) == (rows - 1, cols - 1):
                return steps
            for down, right in MOVES:
                r, c = row + down, col + right
                if 0 <= r < rows and 0 <= c < cols and left - grid[r][c] > most_left[r][c]:
                    most_left[r][c] = left - grid[r][c]
                    frontier.append((r, c, most_left[r][c], steps + 1))
        return -1
