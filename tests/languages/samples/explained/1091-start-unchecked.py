class Solution:
    def shortestPathBinaryMatrix(self, grid):
        moves = [(a, b) for a in (-1, 0, 1) for b in (-1, 0, 1) if a or b]
        side = len(grid)
        todo = deque([(0, 0, 1)])
        while todo:
            r, c, length = todo.popleft()
            if r == c == side - 1:
                return length
            for a, b in moves:
                if 0 <= r + a < side and 0 <= c + b < side and grid[r + a][c + b] == 0:
                    grid[r + a][c + b] = 1
                    todo.append((r + a, c + b, length + 1))
        return -1
