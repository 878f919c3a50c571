class Solution:
    def shortestPathBinaryMatrix(self, grid):
        side = len(grid)
        moves = [(1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (-1, -1), (1, -1), (-1, 1)]
        todo, seen = deque([] if grid[0][0] else [(0, 0, 1)]), {(0, 0)}
        while todo:
            r, c, length = todo.popleft()
            if r == c == side - 1:
                return length
            for down, across in moves:
                r, c = r + down, c + across
                if 0 <= r < side and 0 <= c < side and grid[r][c] == 0 and (r, c) not in seen:
                    seen.add((r, c))
                    todo.append((r, c, length + 1))
        return -1
